"""Visiting every view of a window, for the tests and the benchmarks."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabBar

from planner.gui.document.view import Panel
from planner.gui.shell.pages import PAGES


def pump():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def settle(window):
    """Let background work finish, and paint."""
    pump()
    while any(panel.is_busy for panel in window.findChildren(Panel)):
        pump()
    pump()


def _bar_within(page):
    return next((bar for bar in page.findChildren(QTabBar) if bar.isVisible()), None)


def every_view(window):
    """Opens each tab and each tab within it, and yields its name."""
    for outer in range(window.tabs.count()):
        window.tabs.setCurrentIndex(outer)
        pump()
        name, bar = window.tabs.tabText(outer).replace("&&", "&"), _bar_within(window.tabs.currentWidget())
        if bar is None:
            yield name
            continue
        for inner in filter(bar.isTabVisible, range(bar.count())):
            bar.setCurrentIndex(inner)
            pump()
            yield f"{name} / {bar.tabText(inner)}"
        bar.setCurrentIndex(0)


def go_to(window, view):
    outer, _, inner = view.partition(" / ")
    window.show_page(next(page for page, entry in PAGES.items() if entry.title == outer))
    pump()
    if inner:
        bar = _bar_within(window.tabs.currentWidget())
        bar.setCurrentIndex([bar.tabText(index) for index in range(bar.count())].index(inner))
    settle(window)
