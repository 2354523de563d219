"""A picker that reads as text, and looks like an input only under the pointer or with the focus."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from planner.gui.widgets.painting import ELIDE, LEFT, draw_arrow, draw_focus_ring, fill_rounded
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.theme import colours, em
from planner.reports.offer import Choice, Offer
from planner.reports.spans import Span
from planner.reports.tones import Tone


class InlinePicker(Picker):
    def __init__(
        self, name: str, on_pick: Callable[[Any], None], *, offer: Callable[[], Offer] | None = None, dim: bool = False
    ) -> None:
        """One with an `offer` fills the room that it is given. Any other is as wide as its text, and has an arrow."""
        super().__init__(name, on_pick, offer=offer)
        self._dim, self._label = dim, ""
        self.mark = Span("")
        self.short_text = ""  # Shown where the whole text has no room.

    def show_choices(self, choices: Sequence[Choice], value: object) -> None:
        super().show_choices(choices, value)
        if self._label != self.currentText():
            self._label = self.currentText()
            if not self._offer:
                self.updateGeometry()

    def show_mark(self, mark: Span) -> None:
        """A word after the text, which stays whole when the text is shortened."""
        if mark != self.mark:
            self.mark = mark
            self.update()

    def _show_label(self) -> None:
        """It is shortened as it is painted."""
        self.update()

    def showPopup(self, typed: str = "") -> None:
        self._list_choices()
        if not self._offer:
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + em(2))
        super().showPopup(typed)

    def sizeHint(self) -> QSize:
        width = em(5) if self._offer else self.fontMetrics().horizontalAdvance(self.currentText()) + em(1.3)
        return QSize(width, em(1.45))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(3), em(1.45))

    def paintEvent(self, event: QPaintEvent) -> None:
        now, metrics, is_active = colours(), self.fontMetrics(), self.underMouse() or self.hasFocus()
        has_arrow = is_active or not self._offer
        room = self.rect().adjusted(em(0.25), 0, -em(0.9) if has_arrow else 0, 0)
        mark = f" · {self.mark.text}" if self.mark.text else ""
        text, width = self.currentText(), room.width() - metrics.horizontalAdvance(mark)
        if self.short_text and metrics.horizontalAdvance(text) > width:
            text = self.short_text
        text = metrics.elidedText(text, ELIDE, width)
        with QPainter(self) as painter:
            if is_active:
                fill_rounded(painter, QRectF(self.rect()), em(0.3), now.track)
            if has_arrow:
                centre = QPointF(self.width() - em(0.5), self.height() / 2 + 1)
                draw_arrow(painter, centre, em(0.45), now.dim, down=True)
            is_dim = (self._dim or self.value is None) and not is_active
            painter.setPen(now.of(Tone.DIM if is_dim else Tone.PLAIN))
            painter.drawText(room, LEFT, text)
            if mark:
                painter.setPen(now.of(self.mark.tone))
                painter.drawText(room.adjusted(metrics.horizontalAdvance(text), 0, 0, 0), LEFT, mark)
            if self.hasFocus():
                draw_focus_ring(painter, QRectF(self.rect()))
