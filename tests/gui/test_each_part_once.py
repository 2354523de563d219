"""One short use of each part of the window, for the quick run. The thorough tests of the window are marked slow."""

from PySide6.QtGui import QGuiApplication

from planner.formats.plan_file import write_plan
from planner.gui.widgets.data_table import DataTable
from planner.opening import open_file
from planner.reports.places import Page, Side
from tests.game_text.test_following_up import FIRST, menu, status
from tests.gui.followed import RecordedStage, catch_up
from tests.gui.player import text_of
from tests.gui.touring import go_to
from tests.gui.views import visible
from tests.heroes import example


def test_every_page_has_something_to_show(start):
    player = start(example())
    for place in (Page.PLAY, Page.SPELLS, *Side):
        go_to(player.window, place)
        has_rows = any(table.model().rowCount() for table in visible(player.window, DataTable))
        assert has_rows or len(text_of(player.window.pages.view)) > 100, place


def test_an_edit_changes_fail_and_is_saved_and_undone(player, tmp_path):
    path = tmp_path / "elf.spellplan"
    path.write_bytes(write_plan(example()))
    player.window.files.open(path)
    before = player.rows("Spells")["identify"]["Fail"]
    player.type("Level", 30)
    assert player.rows("Spells")["identify"]["Fail"] != before
    player.press("Ctrl+S")
    assert open_file(path).plan.character.level == 30
    player.press("Ctrl+Z")
    assert player.rows("Spells")["identify"]["Fail"] == before


def test_a_paste_updates_the_hero(start):
    player = start(FIRST)
    QGuiApplication.clipboard().setText(menu() + status(250))
    player.press("Ctrl+V")
    assert (player.document.hero.build.turn, list(player.document.plan.spells)) == (250, ["sleep"])


def test_a_game_is_followed(player, tmp_path):
    game = RecordedStage(tmp_path / "game.ttyrec", spells=("force bolt", "light")).followed_by(player)
    game.status(pw=12, turn=40)
    game.wait(1)
    catch_up(player.window)
    assert (player.document.hero.build.pw, list(player.rows("Known spells"))) == (12, ["force bolt", "light"])
