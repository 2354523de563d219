"""Tab follows the layout. Qt's own order is that of creation, and much here is made late."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QSplitter, QTabWidget, QWidget

from planner.gui.widgets.layouts import Flow


def _of_layout(layout: QLayout) -> Iterator[QWidget | None]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        yield from _of_layout(inner) if (inner := item.layout()) else [item.widget()]


def _parts(widget: QWidget) -> list[QWidget | None]:
    if isinstance(widget, QMainWindow):
        return [widget.centralWidget(), widget.statusBar()]
    if isinstance(widget, QSplitter):
        return [widget.widget(index) for index in range(widget.count())]
    if isinstance(widget, QTabWidget):
        return [widget.tabBar(), widget.currentWidget()]
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    if isinstance(widget, Flow):
        return list(widget.widgets)
    takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return list(_of_layout(layout)) if not takes_focus and (layout := widget.layout()) else []


def stops(widget: QWidget) -> Iterator[QWidget]:
    """The visible widgets that Tab reaches, in reading order."""
    parts = _parts(widget)
    if not parts and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    for part in parts:
        if part and part.isVisible():
            yield from stops(part)


def set_tab_order(window: QWidget) -> None:
    for first, second in pairwise(stops(window)):
        QWidget.setTabOrder(first, second)
