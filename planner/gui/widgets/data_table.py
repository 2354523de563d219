"""The one table view: it sorts, keeps its selection, fits its columns, and can be exported."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QFrame, QMenu, QSizePolicy, QTableView

from planner.gui.widgets.cell_painter import BAR_LENGTH, CellPainter
from planner.gui.widgets.column_widths import widths_in
from planner.gui.widgets.labels import menu_text
from planner.gui.widgets.painting import draw_focus_ring
from planner.gui.widgets.table_header import TableHeader, indent
from planner.gui.widgets.table_model import HeadingRow, Index, TableModel
from planner.gui.widgets.theme import bold, colours, em
from planner.reports.table import Table

Handler = Callable[[Any], None]
# A column to paint: its index, left edge, width, whether it holds figures, and its sample.
_Span = tuple[int, int, int, bool, str]
_KEEP = object()
_NEAREST, _CENTRED = QAbstractItemView.ScrollHint.EnsureVisible, QAbstractItemView.ScrollHint.PositionAtCenter
_PRESSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class DataTable(QTableView):
    def __init__(
        self,
        name: str,
        on_select: Handler | None = None,
        on_tick: Callable[[Any, bool], None] | None = None,
        *,
        sortable: bool = True,
        roomy: bool = False,
        whole: bool = False,
        snug: bool = False,
        on_press: Handler | None = None,
    ) -> None:
        """`roomy` rows are taller, and ruled. A `whole` table is as tall as its rows, and leaves scrolling to its page.

        A `snug` one asks for no more height than its rows need, but may still stretch or scroll.
        `on_press` hears the record of a row whose button is clicked, or that is given Enter or a double click.
        """
        super().__init__()
        self._roomy, self._whole, self._on_press = roomy, whole, on_press
        self._snug = snug
        self._cell_painter: CellPainter | None = None
        self._on_select, self._on_tick = on_select, on_tick
        self._fitted_for: object = None
        self._quiet = False
        self.rows = TableModel(self)
        self.setModel(self.rows)
        self.rows.ticked.connect(self._tick)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        if whole:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.rows.modelReset.connect(self.updateGeometry)
            self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)
        if snug:
            self.rows.modelReset.connect(self.updateGeometry)
        self.setUpdateThreshold(5000)
        self.verticalHeader().hide()
        header = TableHeader(self.rows, self)
        self.setHorizontalHeader(header)
        header.setSectionsClickable(sortable)
        if sortable:
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            header.setSortIndicatorClearable(True)
            self.setSortingEnabled(True)
            header.sortIndicatorChanged.connect(self._fit_columns)

    @property
    def selected(self) -> Any:
        return self.rows.record_at(self.currentIndex().row())

    def show_table(self, table: Table[Any], select: object = _KEEP) -> None:
        """Showing a table never reports a selection; only the player's own choices do."""
        wanted = self.selected if select is _KEEP else select
        self._quiet = True
        try:
            self.rows.show(table)
            self._fit_columns()
            if self.selected != wanted:
                row = self.rows.row_of(wanted)
                self.setCurrentIndex(QModelIndex() if row is None else self.rows.index(row, 0))
                if row is not None and self.isVisible():
                    is_in_view = self.viewport().rect().intersects(self.visualRect(self.currentIndex()))
                    self.scrollTo(self.currentIndex(), _NEAREST if is_in_view else _CENTRED)
        finally:
            self._quiet = False
        if not table.records:
            self.viewport().update()

    def set_roomy(self, roomy: bool) -> None:
        if roomy != self._roomy:
            self._roomy, self._fitted_for = roomy, None
            self._fit_columns()
            self.updateGeometry()

    def select_best_match(self, text: str) -> None:
        """As the player's own choice."""
        row = self.rows.row_of(self.rows.table.best_match(text))
        if row is not None:
            self.setCurrentIndex(self.rows.index(row, 0))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self._on_select and not self._quiet and self.selected is not None and current.row() != previous.row():
            self._on_select(self.selected)

    def _tick(self, row: int, checked: bool) -> None:
        if self._on_tick:
            self._on_tick(self.rows.record_at(row), checked)

    def _toggle(self, record: object) -> None:
        row = self.rows.row_of(record)
        if row is not None and (checked := self.rows.cell(row, 0).checked) is not None:
            self._tick(row, not checked)

    # Size

    def _cells(self) -> CellPainter:
        if self._cell_painter is None:
            self._cell_painter = CellPainter(self)
        return self._cell_painter

    def _natural_widths(self, table: Table[Any]) -> list[int]:
        plain, heavy, pad = self.fontMetrics(), QFontMetrics(bold(self.font())), self._cells().pad
        sorted_on = self.horizontalHeader().sortIndicatorSection() if self.isSortingEnabled() else -1
        return [
            max(
                (heavy if index == 0 else plain).horizontalAdvance(column.sample)
                + (em(BAR_LENGTH) if column.bars else 0),
                *(plain.horizontalAdvance(line) + em() * (index == sorted_on) for line in column.title.split("\n")),
            )
            + indent(table, index, pad)
            + 2 * pad
            + 2
            for index, column in enumerate(table.columns)
        ]

    def natural_size(self, rows: int) -> QSize:
        width = sum(self._natural_widths(self.rows.table)) + self.verticalScrollBar().sizeHint().width()
        return QSize(width, self._height_for(rows))

    def _row_height(self) -> int:
        return em(2.7 if self._roomy else 1.86)

    def _height_for(self, rows: int) -> int:
        header = self.horizontalHeader()
        return rows * self._row_height() + (0 if header.isHidden() else header.sizeHint().height())

    def sizeHint(self) -> QSize:
        rows = min(len(self.rows.lines), 11) if self._snug else 11
        return QSize(em(20), max(self.minimumSizeHint().height(), 0 if self._whole else self._height_for(rows)))

    def minimumSizeHint(self) -> QSize:
        if not self._whole:
            return QSize(em(8), self._height_for(3))
        bar = self.horizontalScrollBar()
        below = bar.sizeHint().height() if bar.maximum() else 0
        return QSize(em(8), self._height_for(len(self.rows.lines) or 2) + below)

    def _fit_columns(self) -> None:
        columns, room = self.rows.table.columns, self.viewport().width()
        shape = (room, self.horizontalHeader().sortIndicatorSection(), [(c.title, c.sample) for c in columns])
        if shape == self._fitted_for or not columns:
            return
        self._fitted_for = shape
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self._row_height())
        widths = widths_in(self.rows.table, self._natural_widths(self.rows.table), room)
        for index in range(len(columns)):
            self.setColumnHidden(index, index not in widths)
            if index in widths:
                self.setColumnWidth(index, widths[index])
        if (current := self.currentIndex()).isValid() and self.isColumnHidden(current.column()):
            self.setCurrentIndex(current.siblingAtColumn(0))  # The arrow keys would be stuck in a hidden column.

    def resizeEvent(self, event: QResizeEvent) -> None:
        row, before = self.currentIndex().row(), event.oldSize().height()
        was_in_view = row >= 0 and 0 <= self.rowViewportPosition(row) < before
        super().resizeEvent(event)
        self._fit_columns()
        if was_in_view and event.size().height() < before and not self._whole:
            self.scrollTo(self.rows.index(row, max(self.columnAt(0), 0)))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._cell_painter = self._fitted_for = None
            self._fit_columns()
            self.updateGeometry()

    # Painting. One pass here is several times faster than a delegate call for each cell.

    def _spans_in(self, region: QRegion) -> list[_Span]:
        table, spans = self.rows.table, []
        for index, column in enumerate(table.columns):
            left, width = self.columnViewportPosition(index), self.columnWidth(index)
            if width and region.intersects(QRect(left, 0, width, self.height())):
                inset = indent(table, index, self._cells().pad)
                spans.append((index, left + inset, width - inset, column.numeric, column.sample))
        return spans

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if self.rows.table.records:
                self.paint_rows(painter, event.rect(), self._spans_in(event.region()))
            else:
                painter.setPen(colours().dim)
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.viewport().rect(), flags, self.rows.table.empty)
            if self.hasFocus():
                current = self.currentIndex()
                draw_focus_ring(
                    painter, QRectF(self.visualRect(current) if current.isValid() else self.viewport().rect())
                )

    def paint_rows(self, painter: QPainter, area: QRect, spans: list[_Span]) -> None:
        now, cells, height = colours(), self._cells(), self.rowHeight(0)
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        current, cell_at, lines = self.currentIndex().row(), self.rows.cell, self.rows.lines
        cells.begin()
        for row in range(first, last + 1 if last >= 0 else len(lines)) if first >= 0 else ():
            y = self.rowViewportPosition(row)
            if isinstance(lines[row], HeadingRow):
                cells.paint_heading(painter, lines[row].text, 0, y, self.width(), height)
                continue
            if row == current:
                painter.fillRect(area.left(), y, area.width(), height, now.selection)
            if self._roomy:
                painter.fillRect(area.left(), y + height - 1, area.width(), 1, now.line)
            for column, x, width, numeric, sample in spans:
                cells.paint(painter, cell_at(row, column), x, y, width, height, numeric, sample)

    # Input

    def edit(self, *_: Any) -> Any:
        """Cells are ticked here, so Qt's delegate must not be offered the click as well."""
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index = self.indexAt(point)
        on_box = index.column() == 0 and point.x() - self.columnViewportPosition(0) < self._cells().box_reach()
        record = self.rows.record_at(index.row())
        on_button = record is not None and self.rows.cell(index.row(), index.column()).button
        super().mousePressEvent(event)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if on_button and self._on_press:
            self._on_press(record)
        elif on_box:
            self._toggle(record)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        record = self.rows.record_at(index.row())
        if not self._on_press or record is None:
            super().mouseDoubleClickEvent(event)
        elif not self.rows.cell(index.row(), index.column()).button:  # Its first click has pressed it.
            self._on_press(record)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            from planner.gui.widgets.exports import copy_table

            copy_table(self.rows.table, "text")
        elif event.key() == Qt.Key.Key_Space and self._on_tick:
            self._toggle(self.selected)
        elif event.key() in _PRESSING and self._on_press and self.selected is not None:
            self._on_press(self.selected)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.isSortingEnabled():  # The header cannot be reached by keyboard.
            sorting = menu.addMenu("&Sort by")
            for index, column in enumerate(self.rows.table.columns):
                sorting.addAction(menu_text(column.title), partial(self.sort_on, index))
        self.add_exports(menu)
        menu.popup(event.globalPos())

    def add_exports(self, menu: QMenu) -> None:
        from planner.gui.widgets.exports import add_table_actions

        add_table_actions(menu, self, self.rows.table)

    def sort_on(self, column: int) -> None:
        header = self.horizontalHeader()
        again = header.sortIndicatorSection() == column and header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        self.sortByColumn(column, Qt.SortOrder.DescendingOrder if again else Qt.SortOrder.AscendingOrder)
