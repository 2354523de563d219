"""A page with a switch between its sides."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.not_exact import NotExactLine
from planner.gui.document.view import Panel, make_panel
from planner.gui.widgets.containers import LazyStack
from planner.gui.widgets.layouts import Toolbar, column
from planner.gui.widgets.switch import Switch
from planner.gui.widgets.tab_order import focus_search_in
from planner.reports.doubts import ON_SIDES
from planner.reports.places import Side


class SwitchedPage(QWidget):
    """Each side is made when first shown, by a function of the document or from a name as for `make_panel`.

    The `tools` of a side that is a `Panel` stand at the right of the switch.
    """

    def __init__(self, document: Document, name: str, sides: Mapping[Side, str | Callable[[Document], QWidget]]):
        super().__init__()
        self.switch = Switch(name, {side: side.title for side in sides}, self._open)
        self.switch.clicked.connect(lambda: focus_search_in(self))
        self._toolbar = Toolbar(self.switch)
        self._sides = LazyStack(
            {
                side: partial(make_panel, make, document) if isinstance(make, str) else partial(make, document)
                for side, make in sides.items()
            }
        )
        self._sides.shown.connect(self._show_tools)
        self.not_exact = NotExactLine(document, lambda: ON_SIDES.get(self.side, ()))
        self.setLayout(column(self._toolbar, self.not_exact, (self._sides, 1), spacing=0.85))

    @property
    def side(self) -> Side:
        side: Side = self.switch.value
        return side

    def show_side(self, side: Side) -> None:
        self.switch.choose(side)

    def _open(self, side: Side) -> None:
        self._sides.open(side)

    def _show_tools(self, view: QWidget) -> None:
        self._toolbar.show_tools(view.tools if isinstance(view, Panel) else None)
        self.not_exact.refresh()
