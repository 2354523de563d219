"""Where the focus goes, and that it can be seen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from planner.gui.widgets.picker import LISTED_AFTER_MS
from planner.gui.widgets.tab_order import stops
from planner.reports.places import Page, Side
from tests.gui.touring import every_view, pump, settle
from tests.heroes import example

pytestmark = pytest.mark.slow


def type_blindly(player, text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    settle(player.window)


@pytest.mark.parametrize(
    ("place", "table", "typed", "found"),
    [
        (Side.BOOKS, "Spellbooks", "finger", "finger of death"),
        (Page.SPELLS, "Spells", "cancel", "cancellation"),
        (Side.VOLLEYS, "Missiles and launchers", "scalpel", "scalpel"),
    ],
)
def test_typing_after_a_click_on_a_page_searches_it(start, place, table, typed, found):
    player = start(example())
    player.open(Page.MEMORY)
    player.find("Read on turn").setFocus()
    player.open(place)
    type_blindly(player, typed)
    assert [name for name in player.rows(table) if name != "Other spells"] == [found]


def test_a_stray_key_changes_nothing_once_the_focused_control_has_gone(start):
    player = start(plan := example())
    player.open(Page.MEMORY)
    player.find("Read on turn").setFocus()
    player.document.go_to(Page.PATH)
    type_blindly(player, "abc12")
    assert player.document.plan == plan


def test_every_stop_of_the_tab_key_shows_its_focus(start):
    window, unseen = start(example()).window, []
    for view in every_view(window):
        settle(window)
        for stop in list(stops(window if view == "Play" else window.pages.view)):
            window.pages.setFocus()
            pump()
            before = window.screen().grabWindow(window.winId()).toImage()
            is_in_view = not stop.visibleRegion().isEmpty() and stop.isEnabled()
            stop.setFocus(Qt.FocusReason.TabFocusReason)
            pump()
            if is_in_view and before == window.screen().grabWindow(window.winId()).toImage():
                unseen.append((view, stop.accessibleName() or stop.objectName()))
    assert not unseen


def test_a_screen_reader_finds_a_pickers_choices_though_it_never_had_the_focus(qtbot, player):
    role = player.find("Role")
    qtbot.waitUntil(lambda: role.itemText(role.currentIndex()) == "Wizard", timeout=5 * LISTED_AFTER_MS)
    assert role.model().rowCount() == len(player.document.hero.catalog.roles)


def test_a_stray_key_changes_nothing_in_the_compact_view(qtbot, start):
    player = start(plan := example())
    player.press("Ctrl+Shift+K")
    with qtbot.waitActive(player.window.compact):
        player.window.compact.activateWindow()
    type_blindly(player, "7")
    assert player.document.plan == plan


def test_the_arrow_keys_go_on_working_when_their_column_is_hidden(start):
    player = start(example())
    player.open(Page.PLAY)
    table = player.find("Known spells")
    table.setCurrentIndex(table.model().index(0, 1))
    player.window.resize(640, 720)
    settle(player.window)
    assert table.isColumnHidden(1)
    QTest.keyClick(table, Qt.Key.Key_Down)
    assert table.currentIndex().row() == 1
