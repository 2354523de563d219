"""Any report table as a Qt item model.

It sorts the table itself, one column's cells at a time; a proxy model would call into Python for every comparison.
"""

from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from planner.gui.widgets.labels import tooltip
from planner.reports.table import BLANK, Cell, Table

Index = QModelIndex | QPersistentModelIndex

# Looking these up on Qt each time is many times slower.
_DISPLAY = Qt.ItemDataRole.DisplayRole
_CHECK = Qt.ItemDataRole.CheckStateRole
_TIP = Qt.ItemDataRole.ToolTipRole
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole
_HORIZONTAL = Qt.Orientation.Horizontal
_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren
_CHECKABLE = _PLAIN | Qt.ItemFlag.ItemIsUserCheckable
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROOT = QModelIndex()


class HeadingRow(Struct, frozen=True):
    text: str


def _lines_of(table: Table[Any]) -> list[Any]:
    """The records, with a heading row wherever the heading changes."""
    if table.heading is None:
        return list(table.records)
    lines, last = [], ""
    for record in table.records:
        if (heading := table.heading(record)) != last and heading:
            lines.append(HeadingRow(heading))
        lines.append(record)
        last = heading
    return lines


class TableModel(QAbstractTableModel):
    ticked = Signal(int, bool)  # A row, and its new state.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.table: Table[Any] = Table("", [], [])
        self._unsorted = self.table
        self.lines: list[Any] = []  # For each row, its record or a `HeadingRow`.
        self._order: tuple[int, bool] = (-1, False)
        self._cells: dict[tuple[int, int], Cell] = {}

    def cell(self, row: int, column: int) -> Cell:
        cell = self._cells.get((row, column))
        if cell is None:
            line = self.lines[row]
            if isinstance(line, HeadingRow):
                return BLANK if column else Cell(line.text)
            cell = self._cells[row, column] = self.table.columns[column].cell(line)
        return cell

    def record_at(self, row: int) -> Any:
        """None for a heading, or for no row."""
        return None if row < 0 or isinstance(self.lines[row], HeadingRow) else self.lines[row]

    def row_of(self, record: object) -> int | None:
        try:
            return self.lines.index(record)
        except ValueError:
            return None

    def show(self, table: Table[Any]) -> None:
        self._unsorted, old = table, self.table
        column, descending = self._order
        if 0 <= column < len(table.columns):
            table = table.sorted_by(column, descending=descending)
        lines = _lines_of(table)
        if (len(lines), len(table.columns)) != (len(self.lines), len(old.columns)):
            self.beginResetModel()
            self.table, self.lines, self._cells = table, lines, {}
            self.endResetModel()
            return
        if lines != self.lines:
            self._rearrange(table, lines)
        else:
            self._refill(table)
        if table.columns and [(c.title, c.current) for c in table.columns] != [
            (c.title, c.current) for c in old.columns
        ]:
            self.headerDataChanged.emit(_HORIZONTAL, 0, len(table.columns) - 1)

    def _rearrange(self, table: Table[Any], lines: list[Any]) -> None:
        self.layoutAboutToBeChanged.emit()
        before, self.table, self.lines, self._cells = self.lines, table, lines, {}
        for index in self.persistentIndexList():
            row = self.row_of(before[index.row()])
            if row is not None:
                self.changePersistentIndex(index, self.index(row, index.column()))
        self.layoutChanged.emit()

    def _refill(self, table: Table[Any]) -> None:
        """Signal only the columns in which a cell that has been asked for is different now."""
        seen, self.table, self._cells = self._cells, table, {}
        changed: set[int] = set()
        # A long scroll leaves more cells than are worth checking.
        for (row, column), cell in seen.items() if len(seen) < 800 else ():
            if column not in changed and self.cell(row, column) != cell:
                changed.add(column)
        for column in changed if len(seen) < 800 else range(len(table.columns)):
            self.dataChanged.emit(self.index(0, column), self.index(len(self.lines) - 1, column))

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order == Qt.SortOrder.DescendingOrder)
        self.show(self._unsorted)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if not index.isValid():
            return None
        cell = self.cell(index.row(), index.column())
        if role == _DISPLAY:
            return cell.text
        if role == _CHECK and cell.checked is not None:
            return Qt.CheckState.Checked if cell.checked else Qt.CheckState.Unchecked
        if role == _TIP:
            return tooltip(cell.tip) or None
        return cell.words if role == _SPOKEN else None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role != _CHECK or self.data(index, _CHECK) is None:
            return False
        self.ticked.emit(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return True

    def flags(self, index: Index) -> Qt.ItemFlag:
        column = index.column()
        if column < 0 or isinstance(self.lines[index.row()], HeadingRow):
            return Qt.ItemFlag.NoItemFlags  # The arrow keys step over a heading.
        return _PLAIN if column or self.cell(index.row(), 0).checked is None else _CHECKABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != _HORIZONTAL or not 0 <= section < len(self.table.columns):
            return None
        column = self.table.columns[section]
        if role == _DISPLAY:
            return column.title
        if role == _ALIGNMENT:
            return _RIGHT if column.numeric else _LEFT
        return tooltip(column.tip) or None if role == _TIP else None
