"""Tab follows the reading order. Qt's own order is that of creation, and much here is made late.

This goes by where widgets stand. Walking the layouts would hand Python items that Qt frees behind its back.
"""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.inputs import Search
from planner.gui.widgets.layouts import children_of


def _in_reading_order(widgets: list[QWidget]) -> Iterator[QWidget]:
    waiting = sorted(widgets, key=QWidget.y)
    while waiting:
        bottom = waiting[0].geometry().bottom()
        line = [widget for widget in waiting if widget is waiting[0] or widget.geometry().center().y() <= bottom]
        waiting = [widget for widget in waiting if widget not in line]
        yield from sorted(line, key=QWidget.x)


def stops(widget: QWidget) -> Iterator[QWidget]:
    """The visible widgets that Tab reaches."""
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
        return
    shown = [child for child in children_of(widget) if child.isVisible() and not child.isWindow()]
    for child in _in_reading_order(shown):
        yield from stops(child)


def set_tab_order(window: QWidget) -> None:
    for first, second in pairwise(stops(window)):
        QWidget.setTabOrder(first, second)


def search_in(view: QWidget) -> Search | None:
    return next((search for search in view.findChildren(Search) if search.isVisible()), None)


def focus_search_in(view: QWidget) -> None:
    """So that typing finds something. With no search in view, no field has the focus, and a stray key does nothing."""
    (search_in(view) or view).setFocus(Qt.FocusReason.ShortcutFocusReason)
