"""A skill's rank as a row of dots."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from planner.gui.widgets.painting import draw_focus_ring, fill_rounded
from planner.gui.widgets.theme import blend, colours, em


class Pips(QSlider):
    """No dot is Unskilled. A click fills the dots up to the one clicked, or empties it if it was the last full one."""

    def __init__(self, name: str, on_change: Callable[[int], None], *, room_for: int = 3) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._room_for, self._hovered = room_for, 0
        self.setAccessibleName(name)
        self.setRange(0, room_for)
        self.setPageStep(1)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(on_change)

    def show_rank(self, rank: int, highest: int) -> None:
        if (rank, max(rank, highest)) != (self.value(), self.maximum()):
            with QSignalBlocker(self):
                self.setMaximum(max(rank, highest))
                self.setValue(rank)
            self.updateGeometry()

    def centre_of(self, pip: int) -> QPointF:
        """The first pip is 1."""
        return QPointF(em(0.2) + em(1.1) * (pip - 0.5), self.height() / 2)

    def _pip_at(self, x: float) -> int:
        return min(max(int((x - em(0.2)) // em(1.1)) + 1, 1), self.maximum())

    def sizeHint(self) -> QSize:
        return QSize(em(1.1) * max(self._room_for, self.maximum()) + 2 * em(0.2), em(1.4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, radius = colours(), em() * 0.33
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._hovered:
                fill_rounded(painter, QRectF(self.rect()), em(0.3), now.track)
            for pip in range(1, self.maximum() + 1):
                full, offered = pip <= self.value(), pip <= self._hovered
                painter.setPen(QPen(now.accent if full or offered else now.dim, em() / 13))
                painter.setBrush(now.accent if full else blend(now.accent, now.base, 0.35) if offered else now.base)
                painter.drawEllipse(self.centre_of(pip), radius, radius)
            if self.hasFocus():
                draw_focus_ring(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            pip = self._pip_at(event.position().x())
            self.setValue(pip - 1 if pip == self.value() else pip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._pip_at(event.position().x())
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = 0
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
