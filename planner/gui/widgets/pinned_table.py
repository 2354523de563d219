"""A wide table whose first column stays in view."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractItemView, QWidget

from planner.gui.widgets.data_table import DataTable, Handler
from planner.gui.widgets.table_model import Index
from planner.gui.widgets.theme import colours

_JUST_VISIBLE = QAbstractItemView.ScrollHint.EnsureVisible


class PinnedTable(DataTable):
    """The first column must have no title."""

    def __init__(self, name: str, on_select: Handler) -> None:
        super().__init__(name, on_select, sortable=False)
        self._blank_title = QWidget(self.horizontalHeader(), autoFillBackground=True)
        self._blank_title.setBackgroundRole(QPalette.ColorRole.Base)
        self.horizontalHeader().sectionResized.connect(self._cover_titles)
        self.horizontalHeader().geometriesChanged.connect(self._cover_titles)

    def _cover_titles(self) -> None:
        self._blank_title.setGeometry(0, 0, self.columnWidth(0), self.horizontalHeader().height() - 1)

    def reveal_column(self, column: int) -> None:
        # Once the columns have their widths.
        QTimer.singleShot(0, self, lambda: self.scrollTo(self.rows.index(max(self.rowAt(0), 0), column)))

    def scrollTo(self, index: Index, hint: QAbstractItemView.ScrollHint = _JUST_VISIBLE) -> None:
        self.updateGeometries()  # Qt puts off widening the scroll range for a new column.
        bar = self.horizontalScrollBar()
        before = bar.value()
        super().scrollTo(index, hint)
        hidden = self.columnWidth(0) - self.columnViewportPosition(index.column())
        bar.setValue(bar.value() - max(hidden, 0) if index.column() > 0 else before)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.horizontalScrollBar().value():
            area = event.rect()
            area.setLeft(0)
            area.setWidth(self.columnWidth(0))
            with QPainter(self.viewport()) as painter:
                painter.fillRect(area, colours().base)
                self.paint_rows(painter, area, [(0, 0, area.width(), False, "")])
                painter.fillRect(area.right(), area.top(), 1, area.height(), colours().line)
