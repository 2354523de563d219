"""What holds on every tab."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from planner.character.plan import plan_of
from planner.gui.charts.picture import Picture
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import bring_into_view
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.tab_order import stops
from planner.planning.actions.character import SetIdentity
from planner.reports.places import Page, Side
from tests.gui.touring import every_view, go_to, settle
from tests.heroes import GAMES, example

pytestmark = pytest.mark.slow

CONTROLS = (
    QAbstractButton,
    QSlider,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTabBar,
    QTextBrowser,
    Picture,
)


def visible(window, kind):
    return [widget for widget in window.findChildren(kind) if widget.isVisible()]


def part_in_view(widget):
    seen, outer = widget.rect(), widget
    while outer := outer.parentWidget():
        seen &= QRect(widget.mapFrom(outer, QPoint()), outer.size())
    return seen


def controls(window):
    """Without the inner parts of Qt's own widgets."""
    found = [widget for widget in visible(window, QWidget) if isinstance(widget, CONTROLS)]
    return [widget for widget in found if not isinstance(widget.parent(), CONTROLS)]


@pytest.mark.parametrize("game", GAMES)
def test_every_tab_opens_in_every_game(start, game):
    player = start(example())
    window = player.window
    player.document.apply(SetIdentity("game", game))
    window.sheet.open_all()
    views = []
    for view in every_view(window):
        settle(window)
        views.append(view)
        assert all(prose.toPlainText() not in ("", "Working…") for prose in visible(window, QTextBrowser)), view
    assert len(views) >= len(Side) + 3
    assert window.size().toTuple() == (1280, 720)


def test_every_open_tab_follows_a_change_of_game_and_its_undo(start):
    player = start(example())
    for view in every_view(player.window):
        settle(player.window)
        before = player.window.grab().toImage()
        for game in ("fiqhack", "notdnethack"):
            player.document.apply(SetIdentity("game", game))
            settle(player.window)
        assert player.window.grab().toImage() != before, view
        player.document.history.setIndex(0)
    assert player.document.plan == example()


def test_every_tab_copes_with_a_hero_who_has_nothing(start):
    player = start()
    player.pick("Role", "Caveman")
    player.document.open(plan_of(replace(player.document.hero.build, worn=(), wielded=None, spells={}, hp=0, pw=0)))
    assert len([settle(player.window) for _ in every_view(player.window)]) >= len(Side) + 3


def test_every_control_has_a_name_and_every_model_is_sound(start, qtmodeltester):
    player = start(example())
    player.window.sheet.open_all()
    for view in every_view(player.window):
        settle(player.window)
        assert [type(widget) for widget in controls(player.window) if not widget.accessibleName()] == [], view
    for view in (Page.SPELLS, Side.COMPARE, Side.BEST_OUTFIT, Side.TIMELINE):
        go_to(player.window, view)
        table = visible(player.window, DataTable)[0]
        qtmodeltester.check(table.model(), force_py=True)
        player.type("Level", 3)
        table.model().sort(1, Qt.SortOrder.DescendingOrder)
        player.click("Add a loadout like this one")
        player.document.history.setIndex(0)
        settle(player.window)
        qtmodeltester._cleanup()


def test_tab_reaches_every_control_in_reading_order(start):
    player = start(example())
    window = player.window
    for view in every_view(window):
        settle(window)
        order = list(stops(window))
        assert set(controls(window)) == {widget for widget in order if not isinstance(widget, Sentence)}, view
        order[0].setFocus()
        # Entering a table chooses its first row, which may enable the buttons after it. So each is asked in its turn.
        for expected in filter(QWidget.isEnabled, order[1:]):
            for _ in range(20):  # Prose stops at each of its links first.
                QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
                if not isinstance(window.focusWidget(), QTextBrowser | Sentence) or window.focusWidget() is expected:
                    break
            assert window.focusWidget() is expected, (view, expected.accessibleName())


def test_hidden_tabs_compute_nothing(start, monkeypatch):
    player = start(example())
    list(every_view(player.window))
    go_to(player.window, Page.SPELLS)
    refreshed = []
    for panel in player.window.findChildren(Panel):
        monkeypatch.setattr(panel, "refresh", lambda panel=panel: refreshed.append(panel))
    player.type("Level", 5)
    assert refreshed
    assert all(panel.isVisible() and not panel.is_busy for panel in refreshed)


@pytest.mark.parametrize("size", [(1280, 720), (640, 720)])
def test_no_control_lies_outside_the_window(start, size):
    player = start(example("dNetHack"))
    window = player.window
    window.resize(*size)
    for view in every_view(window):
        settle(window)
        for widget in controls(window):
            bring_into_view(widget)
            seen = part_in_view(widget)
            is_tall = widget.height() > window.height() // 2 and seen.height() > window.height() // 2
            assert seen == widget.rect() or (is_tall and seen.width() == widget.width()), (
                view,
                widget.accessibleName(),
            )
    assert window.size().toTuple() == size
