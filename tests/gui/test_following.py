"""Following a game in the window: what it shows, and what the player can do meanwhile."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from planner.formats.share_code import write_share_code
from planner.gui.document.stale_mark import StaleMark
from planner.gui.document.view import Panel
from planner.planning.actions.gear import ChangeItem
from planner.planning.actions.loadouts import DeleteLoadout, RenameLoadout
from planner.planning.present import hero_in_game
from planner.reports.places import Page, Side
from planner.reports.tones import Tone
from tests.gui.followed import RecordedStage, catch_up
from tests.gui.player import text_of
from tests.gui.touring import pump

pytestmark = pytest.mark.slow

CLOAK = "a - an uncursed +0 cloak of magic resistance (being worn)"
SHOES, MAIL = "b - an uncursed +2 pair of high boots", "c - an uncursed +0 plate mail"


@pytest.fixture
def game(player, tmp_path):
    stage = RecordedStage(tmp_path / "game.ttyrec", spells=("force bolt", "light"))
    stage.inventory(CLOAK, SHOES, MAIL)
    return stage.followed_by(player)


def seen(player):
    catch_up(player.window)
    return player.read("Events")


def warning(player):
    catch_up(player.window)
    return player.read("Warning from the game")


def put_on(game, letter, ac):
    game.say("What do you want to wear? [bc or ?*] ")
    game.status(ac=ac)
    game.wait(2)
    game.say("You finish your dressing maneuver.")


def test_question_19_it_just_watches(player, game):
    assert (player.window.page, player.read("Following")) == (Page.PLAY, "● Following the game")
    assert (player.document.plan.name, list(player.rows("Known spells"))) == ("Ann", ["force bolt", "light"])
    assert not player.all_named("I just cast it")
    game.status(pw=12, turn=40)
    game.inventory(CLOAK, f"{SHOES} (being worn)", MAIL)
    game.status(ac=5)
    assert "Checked the inventory" in seen(player)
    hero = player.document.hero
    assert (hero.build.pw, hero.build.turn, hero.ac, len(hero.worn)) == (12, 40, 5, 2)
    assert player.document.history.count() == 0


def test_question_20_memory_is_kept_from_every_cast_and_reading(player, game):
    game.wait(999)
    game.cast("force bolt")
    assert "Cast force bolt: memory 9,500" in seen(player)
    game.read("jk", "Your knowledge of that spell is keener.")
    catch_up(player.window)
    assert "Which book did you reread" in player.read("Open questions")
    assert "–" in player.rows("Known spells")["light"]["Memory"]
    player.click("light")
    assert not player.read("Open questions")
    assert "–" not in player.rows("Known spells")["light"]["Memory"]
    assert player.document.hero.build.spells["force bolt"] == 9_495


def test_each_event_says_what_it_changed(player, game):
    game.spell_menu("Currently known spells")
    assert seen(player).startswith("turn 1 Spell menu: both Fail figures agree")
    put_on(game, "b", 5)
    assert "Put on +2 high boots: no Fail changed" in seen(player)
    assert not warning(player)


def test_a_piece_that_raises_fail_is_warned_about_once(player, game):
    put_on(game, "c", 2)
    assert "plate mail raised Fail: " in warning(player)
    assert "force bolt 0% → " in seen(player)
    player.click("Close the warning from the game")
    game.wait(1)
    assert not warning(player)


def test_memory_warnings_come_once_each_and_leave_the_focus_alone(player, game):
    player.find("Level").setFocus()
    game.status(turn=7_000)
    assert not warning(player)
    game.status(turn=7_002)
    assert "You will forget light on turn 10,001." in warning(player)
    assert player.find("Level").hasFocus()
    player.click("Close the warning from the game")
    game.cast("light")
    game.wait(600)
    assert "forget" not in warning(player)
    game.status(turn=10_100)
    assert "You have forgotten force bolt." in warning(player)


def test_rereading_is_announced_when_it_opens(player, tmp_path):
    game = RecordedStage(tmp_path / "game.ttyrec", "nethack-3.6", ("force bolt",)).followed_by(player)
    game.status(turn=17_900)
    assert "Rereading" not in warning(player)
    game.status(turn=18_002)
    assert "Rereading the book of force bolt now refreshes it." in warning(player)


def test_the_compact_view_warns_and_pauses_too(player, game):
    player.window.toggle_compact()
    game.status(turn=8_000)
    catch_up(player.window)
    assert all(words in text_of(player.window.compact) for words in ("You will forget light", "● Following"))


def test_it_says_what_it_cannot_see(player, game):
    assert "Use #enhance" in player.read("What the game has not shown")


def test_editing_the_games_loadout_starts_a_copy(player, game):
    document = player.document
    player.type("Level", 12)
    assert [each.name for each in document.plan.loadouts] == ["Now", "What if"]
    game.status(pw=7, turn=50)
    catch_up(player.window)
    assert (document.hero.level, hero_in_game(document.plan).level, document.hero.build.pw) == (12, 1, 7)
    while document.history.canUndo():
        document.history.undo()
    assert (len(document.plan.loadouts), document.hero.level, document.hero.build.turn) == (1, 1, 50)


def test_another_enchantment_is_only_tried_on(player, game):
    document = player.document
    for enchantment in (2, 3):
        document.apply(ChangeItem(document.plan.loadout.worn[0], "enchantment", enchantment))
    assert (len(document.plan.loadouts), document.hero.ac) == (2, 6)
    document.activate(0)
    assert document.hero.ac == 9


def test_the_games_loadout_can_be_renamed_but_not_deleted(player, game):
    document = player.document
    document.apply(RenameLoadout("Mine"))
    player.pick("Suit", "splint mail")
    put_on(game, "b", 5)
    catch_up(player.window)
    assert [len(each.worn) for each in document.plan.loadouts] == [2, 2]
    assert any(piece.slot == "suit" for piece in document.hero.worn)
    document.activate(0)
    assert not document.apply(DeleteLoadout())


def test_the_game_disturbs_nothing_that_the_player_is_doing(player, game):
    document = player.document
    document.look_at(14)
    document.noticed.emit("Still here.", Tone.WARN)
    put_on(game, "b", 5)
    catch_up(player.window)
    assert (document.hero.level, player.read("Message")) == (14, "Still here.")
    document.look_at_present()

    box = player.find("Pw")
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "1")
    game.status(pw=33)
    catch_up(player.window)
    assert box.text() == "1"
    QTest.keyClick(box, Qt.Key.Key_Tab)
    assert box.text() == "33"

    popup = player.open_picker("Suit")
    QTest.keyClicks(popup.search, "ring")
    game.status(turn=90)
    for _ in range(3):
        player.window.ways_to_follow.following.poll()
    assert (QApplication.activePopupWidget(), popup.search.text()) == (popup, "ring")
    popup.close()
    catch_up(player.window)
    assert document.hero.build.turn == 90


@pytest.mark.parametrize("place", [*Side, Page.PLAY, Page.SPELLS, Page.PATH])
def test_slow_work_is_finished_while_turns_go_by(player, game, place):
    window, following = player.window, player.window.ways_to_follow.following
    window.show_page(place)
    runners = [runner for panel in window.findChildren(Panel) for runner in panel._runners if runner.is_busy]
    for _ in range(3_000):
        if all(runner.has_answered for runner in runners):
            break
        game.wait(1)
        while following.poll() or following.is_busy:
            pass
        QTest.qWait(5)  # Well under the time that a runner waits before it starts.
    assert all(runner.has_answered for runner in runners)
    catch_up(window)
    game.wait(1)
    while following.poll() or following.is_busy:
        pump()
    assert not any(mark.is_set for mark in window.findChildren(StaleMark))


def test_pausing_misses_nothing_and_stopping_gives_the_plan_back(player, game):
    player.click("Pause following")
    game.cast("light")
    assert "Cast" not in seen(player)
    assert player.read("Following") == "○ Following is paused"
    player.click("Resume following")
    assert "Cast light" in seen(player)
    player.click("Stop following")
    game.wait(5)
    catch_up(player.window)
    player.type("Level", 3)
    assert (player.document.hero.build.turn, len(player.document.plan.loadouts)) == (2, 1)
    assert (player.read("Following"), len(player.all_named("I just cast it"))) == ("", 1)


def test_a_share_code_is_the_same_wherever_the_game_was_followed(start, player, game, tmp_path):
    other, copy = start(), tmp_path / "elsewhere.ttyrec"
    copy.write_bytes(game.path.read_bytes())
    other.window.ways_to_follow.follow_file(copy)
    catch_up(other.window)
    assert write_share_code(other.document.plan) == write_share_code(player.document.plan)
