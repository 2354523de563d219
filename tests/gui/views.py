"""Finds every view of a window and reads it, knowing only the list of pages and Qt's own kinds of widget."""

import re
from itertools import product

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QProgressBar,
    QSlider,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from planner.gui.charts.picture import Picture, svg_of
from planner.gui.shell.pages import Page
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.notice import Notice
from tests.gui.touring import pump, settle


def visible(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def _open_disclosures(window):
    """One may appear only when slow work is done, or inside another."""
    settle(window)
    while closed := [each for each in visible(window, Disclosure) if not each.is_open]:
        for disclosure in closed:
            disclosure.set_open(True)
        settle(window)


def _switch_through(window, name, outer):
    """Every setting of each switch that is in view, but for those in `outer`."""
    pump()
    bars = [bar for bar in visible(window, QTabBar) if bar not in outer]
    if not bars:
        _open_disclosures(window)
        yield name
        return
    bar = bars[0]
    for index in filter(bar.isTabVisible, range(bar.count())):
        bar.setCurrentIndex(index)
        yield from _switch_through(window, f"{name} / {bar.tabText(index)}", [*outer, bar])
    bar.setCurrentIndex(0)


def all_views(window):
    """Shows each view in turn, with its slow work done, and yields its name."""
    on_every_page = visible(window, QTabBar)
    for page in list(Page)[:2]:
        window.show_page(page)
        pump()
        on_every_page = [bar for bar in on_every_page if bar.isVisible()]
    for page in Page:
        window.show_page(page)
        yield from _switch_through(window, page.value, on_every_page)


def cells_of(table):
    model = table.model()
    return [model.index(*place) for place in product(range(model.rowCount()), range(model.columnCount()))]


def _drawing(picture):
    """At one size, since a box that has once grown for a long figure leaves its neighbours other room."""
    size = picture.size()
    picture.resize(900, 600)
    drawing = svg_of(picture)
    picture.resize(size)
    return drawing


def _content(widget):
    match widget:
        case QTableView():
            return [index.data() for index in cells_of(widget)]
        case Picture():
            return _drawing(widget)
        case QTextEdit():  # Where a long label is broken depends on the room that its neighbours leave.
            return re.sub("\u2028 *", " ", widget.document().toRawText())
        case QLabel():
            return QLabel.text(widget)
        case QAbstractSpinBox():
            return widget.text()
        case QComboBox():
            return widget.currentText()
        case QAbstractButton():
            return widget.text(), widget.isChecked(), widget.isEnabled()
        case QSlider() | QProgressBar():
            return widget.value(), widget.maximum()
    return None


def contents(window):
    """All that is in view, by each widget's kind and name. Notices are left out, as they tell of what just happened."""
    notices, found = visible(window, Notice), {}
    for widget in visible(window, QWidget):
        if (content := _content(widget)) is not None and not any(notice.isAncestorOf(widget) for notice in notices):
            found.setdefault((type(widget).__name__, widget.accessibleName()), []).append(content)
    return {key: sorted(values, key=repr) for key, values in found.items()}
