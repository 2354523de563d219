"""A message on a toned banner, which never blocks the window."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.inputs import button, small_button
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import Flow, clear, column, row
from planner.gui.widgets.painting import fill_rounded
from planner.gui.widgets.theme import colours, em
from planner.reports.tones import Tone


def raise_alert(widget: QWidget, text: str) -> None:
    """Screen readers differ in which of the two events they act on."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent  # Slow to load.

    QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Alert))
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Notice(QWidget):
    def __init__(
        self,
        name: str,
        *,
        closable: bool = True,
        heavy: bool = False,
        buttons_below: bool = False,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self._name, self._closable, self._heavy, self._buttons_below = name, closable, heavy, buttons_below
        self._on_close = on_close or self.hide
        self._tone = Tone.PLAIN
        self.hide()

    @cached_property
    def words(self) -> Words:
        """Most notices never speak, so their parts are made only now."""
        words = Words(self._name, most_lines=5, heavy=self._heavy)
        self._buttons = row()
        self._below = column(words, spacing=0.35) if self._buttons_below else None
        layout = row((words if self._below is None else self._below, 1), self._buttons)
        if self._closable:
            layout.addWidget(small_button("✕", f"Close the {self._name.lower()}", partial(self._press, self._on_close)))
        upright = em(0.3 if self._closable else 0.6)
        layout.setContentsMargins(em(0.75), upright, em(0.4), upright)
        self.setLayout(layout)
        return words

    def say(
        self, text: str, tone: Tone = Tone.PLAIN, actions: Mapping[str, Callable[[], object]] | None = None
    ) -> None:
        """No text hides it."""
        if not text and self.isHidden():
            return
        is_news = bool(text) and (self.isHidden() or text != self.words.text())
        self._tone = tone
        self.words.say(text, tone if tone in (Tone.BAD, Tone.WARN) else Tone.PLAIN)
        clear(self._buttons, self)
        self._show_buttons([button(label, partial(self._press, action)) for label, action in (actions or {}).items()])
        self.setVisible(bool(text))
        self.update()
        if is_news:
            raise_alert(self.words, text)

    def _press(self, action: Callable[[], object]) -> None:
        # The button is about to go, and Qt would hand its focus to a field that a stray key would then change.
        self.window().setFocus()
        action()

    def _show_buttons(self, buttons: Sequence[QWidget]) -> None:
        if self._below is None:
            for each in buttons:
                self._buttons.addWidget(each)
            return
        for old in self.findChildren(Flow):
            self._below.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._below.addWidget(Flow(*buttons, spacing=0.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), em(0.45), colours().ground(self._tone or Tone.ACCENT))
