"""A flat table header whose titles line up with the cells below."""

from typing import Any

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from planner.gui.widgets.table_model import TableModel
from planner.gui.widgets.theme import colours, em
from planner.reports.table import Table

_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value


def indent(table: Table[Any], column: int, pad: int) -> int:
    """Words that follow figures need room from them."""
    return pad if column and table.columns[column - 1].numeric and not table.columns[column].numeric else 0


class TableHeader(QHeaderView):
    def __init__(self, rows: TableModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._rows = rows
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        lines = max((column.title.count("\n") + 1 for column in self._rows.table.columns), default=1)
        return QSize(0, em(lines + 0.85))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:  # Past the last column.
            end = self.length() - self.offset()
            painter.fillRect(end, 0, self.width(), self.height(), colours().base)
            painter.fillRect(end, self.height() - 1, self.width(), 1, colours().line)

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        table, now, pad = self._rows.table, colours(), em(0.5)
        if index >= len(table.columns):
            return
        column = table.columns[index]
        is_sorted = self.isSortIndicatorShown() and self.sortIndicatorSection() == index
        painter.fillRect(rect, now.base)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, now.line)
        room = rect.adjusted(pad + indent(table, index, pad), 0, -pad, 0)
        painter.setPen(now.accent if is_sorted or column.current else now.dim)
        painter.drawText(room, _RIGHT if column.numeric else _LEFT, column.title)
        if is_sorted:
            arrow = "▴" if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else "▾"
            painter.drawText(room, _LEFT if column.numeric else _RIGHT, arrow)
