"""The mark on a view that still shows its last answer while the next is worked out."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

UPDATING = "Updating…"
# Most answers come sooner than this, and a mark that flashed on every key press would be worse than none.
_DELAY_MS = 120
_VEIL_OPACITY = 0.55


class StaleMark(QWidget):
    """Fades the view that it covers, and says why in its corner. Clicks pass through it."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self._description = ""
        self.is_set = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._appear)

    def set(self) -> None:
        if not self.is_set:
            self.is_set, self._description = True, self._view.accessibleDescription()
            self._view.setAccessibleDescription(UPDATING)
            self._delay.start()

    def clear(self) -> None:
        if self.is_set:
            self.is_set = False
            self._view.setAccessibleDescription(self._description)
            self._view.removeEventFilter(self)
            self._delay.stop()
            self.hide()

    def _appear(self) -> None:
        self._view.installEventFilter(self)
        self.setGeometry(self._view.rect())
        self.raise_()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._view.rect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        pad = self.fontMetrics().height() // 3
        label = self.fontMetrics().boundingRect(UPDATING).adjusted(-pad, -pad, pad, pad)
        label.moveBottomRight(self.rect().bottomRight())
        with QPainter(self) as painter:
            painter.setOpacity(_VEIL_OPACITY)
            painter.fillRect(self.rect(), self.palette().base())
            painter.setOpacity(1)
            painter.fillRect(label, self.palette().base())
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, UPDATING)
