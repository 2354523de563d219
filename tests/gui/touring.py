"""Visiting every view of a window, for the tests and the benchmarks."""

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from planner.gui.document.view import Panel
from planner.gui.shell.warnings import Warnings
from planner.gui.widgets.switch import Switch
from planner.reports.places import Page, Side


def pump():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle(window):
    """Let background work finish, and paint."""
    for banner in window.findChildren(Warnings):
        if banner.is_waiting:
            banner.catch_up()
    pump()
    while busy := next((panel for panel in window.findChildren(Panel) if panel.is_busy), None):
        while busy.is_busy and isValid(busy):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        pump()
    pump()


def every_view(window):
    """Opens each page, each side of its switch and each tab within that, and yields a name like "Armour / Compare"."""
    yield from _views_under(window, [window.pages.row], [])


def _next_switch(window, outer):
    bars = [bar for bar in window.pages.view.findChildren(Switch) if bar.isVisible() and bar not in outer]
    return next((bar for bar in bars if bar.accessibleName() == "Thrown by" or isinstance(bar.value, Side)), None)


def _views_under(window, bars, titles):
    bar = bars[-1]
    for index in range(bar.count()):
        bar.setCurrentIndex(index)
        pump()
        path = [*titles, bar.tabText(index).replace("&&", "&")]
        if inner := _next_switch(window, bars):
            yield from _views_under(window, [*bars, inner], path)
            inner.setCurrentIndex(0)
        else:
            yield " / ".join(path)


def go_to(window, view):
    """To a `Page`, a `Side`, or a name as `every_view` gives it."""
    if isinstance(view, Page | Side):
        window.show_page(view)
    else:
        bars = []
        for title in view.split(" / "):
            bars.append(_next_switch(window, bars) if bars else window.pages.row)
            bars[-1].setCurrentIndex([bars[-1].tabText(index) for index in range(bars[-1].count())].index(title))
            pump()
    settle(window)
