"""A table under a search box."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search
from planner.gui.widgets.layouts import column, row
from planner.reports.table import Table


class Listing(QWidget):
    def __init__(
        self,
        name: str,
        on_select: Callable[[Any], None] | None = None,
        on_tick: Callable[[Any, bool], None] | None = None,
        *beside_search: QWidget,
    ) -> None:
        super().__init__()
        self._whole: Table[Any] = Table(name, [], [])
        self._wanted: object = None
        self.table = DataTable(name, on_select, on_tick)
        self.search = Search(f"Search {name.lower()}", self._searched, self.table)
        self.search.returnPressed.connect(self.table.setFocus)
        self.setLayout(column(row((self.search, 1), *beside_search), (self.table, 1)))

    def show_table(self, table: Table[Any], select: object = None) -> None:
        self._whole, self._wanted = table, select
        self.table.show_table(table.matching(self.search.text()), select)

    def _searched(self) -> None:
        self.show_table(self._whole, self._wanted)
        if self.search.text().strip():
            self.table.select_best_match(self.search.text())
