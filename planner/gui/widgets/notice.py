"""A message across the window, which never blocks it."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.inputs import button, small_button
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import clear, row
from planner.gui.widgets.theme import blend, colours, em
from planner.reports.tones import Tone


class Notice(QWidget):
    def __init__(self, name: str, *, closable: bool = True, heavy: bool = False) -> None:
        super().__init__()
        self.words = Words(name, most_lines=4, heavy=heavy)
        self._tone = Tone.PLAIN
        self._buttons = row()
        close = [small_button("✕", f"Close the {name.lower()}", self.hide)] if closable else []
        layout = row((self.words, 1), self._buttons, *close, margin=0.3)
        layout.insertSpacing(0, em(self, 0.3))
        self.setLayout(layout)
        self.hide()

    def say(
        self, text: str, tone: Tone = Tone.PLAIN, actions: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        """No text hides it."""
        if not text and self.isHidden():
            return
        self._tone = tone
        self.words.say(text, tone if tone == Tone.BAD else Tone.PLAIN)
        clear(self._buttons, self)
        for label, action in (actions or {}).items():
            self._buttons.addWidget(button(label, action))
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now = colours()
        colour = now.of(self._tone) if self._tone else now.accent
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(colour, now.base, 0.16))
            painter.fillRect(0, 0, em(self, 0.25), self.height(), colour)
