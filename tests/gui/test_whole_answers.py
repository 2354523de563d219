"""What a page shows is whole, agrees with itself, and can be taken away as a picture."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtWidgets import QMenu

from planner.gui.widgets.data_table import DataTable
from planner.reports.places import Page, Side
from tests.gui.followed import RecordedStage
from tests.gui.touring import settle
from tests.heroes import example

pytestmark = pytest.mark.slow


def test_the_timeline_is_copied_as_a_picture_with_every_bar(start):
    player = start(example())
    player.open(Side.TIMELINE)
    menu = QMenu()
    player.find("Memory timeline").add_exports(menu)
    next(action for action in menu.actions() if action.text() == "Copy as SVG &text").trigger()
    picture = QGuiApplication.clipboard().text()
    for words in (*player.document.plan.spells, "16,600", "remembered"):
        assert words in picture


def test_a_followed_game_counts_its_own_casts_and_readings(player, tmp_path):
    player.open(Side.TIMELINE)
    assert player.all_named("I just reread it")
    RecordedStage(tmp_path / "game.ttyrec", spells=("force bolt", "light")).followed_by(player)
    player.open(Side.TIMELINE)
    assert player.all_named("Turns left")
    assert not player.all_named("I just cast it") + player.all_named("I just reread it")


def test_the_chosen_monster_stays_in_view_when_its_list_shrinks(start):
    player = start(example())
    player.open(Side.MONSTER_SPELLS)
    player.window.resize(640, 720)
    table = player.find("Monsters", DataTable)
    assert 0 <= table.rowViewportPosition(table.currentIndex().row()) < table.viewport().height()


def test_the_path_says_when_a_stage_spoils_a_spell(start):
    player = start(example())
    player.open(Side.LEVELS)
    assert "From XL 18, “Castle” takes finger of death to 12%, so you cannot rely on it until XL 21." in player.read(
        "Path notes"
    )


def test_the_tables_of_roles_need_no_sideways_scrolling(start):
    player = start(example())
    player.window.resize(1280, 720)
    player.open(Side.SKILL_CAPS)
    for table in ("Skill caps", "Casting by role"):
        assert player.find(table).horizontalScrollBar().maximum() == 0


def test_a_line_of_gear_does_not_stay_lit_after_its_picker_closes(start):
    player = start(example())
    boots = player.find("Boots")
    boots.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    popup = player.open_picker("Boots")
    QCursor.setPos(popup.geometry().center())
    popup.close()
    settle(player.window)
    assert not boots.underMouse()


def test_the_amulet_may_cost_health_only_if_its_drain_rolls_high(start):
    player = start(example())
    player.click("Amulet")
    player.open(Page.PLAY)
    rows = player.rows("Known spells")
    assert rows["force bolt"]["If you cast now"] == "may cost health: HP 31 → 24–30"
    assert rows["magic missile"]["If you cast now"].startswith("from health")
