"""The divider between the sheet and the pages."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from planner.gui.widgets.theme import em

# In lines of text: the sheet takes a share of any width beyond the usual window's, until long item names fit.
_USUAL_WINDOW, _LEAST, _MOST = 91, 21, 26
_SHARE = 0.15


class SheetSplitter(QSplitter):
    def __init__(self, pages: QWidget, dragged_width: int) -> None:
        """`dragged_width` is the sheet's, once the player has set it, and until then 0."""
        super().__init__()
        self.dragged_width = dragged_width
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        self.addWidget(pages)
        self.splitterMoved.connect(self._keep_width)

    def _keep_width(self) -> None:
        self.dragged_width = self.sizes()[0]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.share_out()

    def share_out(self) -> None:
        spare = max(self.width() - em(_USUAL_WINDOW), 0)
        width = self.dragged_width or min(em(_LEAST) + round(spare * _SHARE), em(_MOST))
        self.setSizes([width, max(self.width() - self.handleWidth() - width, 1)])
