"""The ways into following, and that no hero's plan is lost: at quitting, in a crash, or to the next hero."""

import os
import shutil
import subprocess

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMenu, QPushButton

from planner.formats.plan_file import write_plan
from planner.gui.document.game_feed import FeedState
from planner.gui.shell.app import window_for
from planner.gui.shell.recovery import followed_folder
from planner.live.frames import packed
from planner.live.ttyrec import Recording
from planner.live.watching import kept_games
from planner.live.wrapper.recorder import Recorder
from planner.planning.actions.character import SetIdentity
from planner.planning.actions.growth import SetLevel
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.starting import starting_build, starting_plan
from planner.reports.places import Page
from tests.gui.followed import RecordedStage, catch_up
from tests.gui.player import Player
from tests.gui.touring import pump, settle
from tests.live.recorded import followed, frames_of, path_of

pytestmark = pytest.mark.slow

BANNER = "\x1b[H\x1b[2J\x1b[5;1HNetHack, Copyright 1985-2003\r\n"


@pytest.fixture
def launch(start, qtbot, tmp_path):
    """As the command line does."""
    windows = []

    def open_window(*paths, follow=None):
        windows.append(window_for(paths, follow, QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)))
        windows[-1].show()
        if windows[-1].ways_to_follow.following:
            catch_up(windows[-1])
        return Player(qtbot, windows[-1])

    yield open_window
    for window in windows:
        window.document.history.setClean()
        window.close()
        window.deleteLater()
    pump()


@pytest.fixture
def game(tmp_path):
    stage = RecordedStage(tmp_path / "game.ttyrec", spells=("force bolt", "light"))
    stage.wait(999)
    stage.cast("light")
    return stage


def kept_heroes(player):
    menu = QMenu(player.window)
    player.window.ways_to_follow.list_heroes(menu)
    return {action.text(): action for action in menu.actions()}


def begin_another(game):
    game.status(turn=1)
    game.say("Hello Bob, welcome to SlashEM!  You are a neutral male gnomish Wizard.")


@pytest.mark.parametrize("crashes", [False, True])
def test_following_resumes_where_it_stopped(launch, game, crashes):
    first = launch(follow=game.path)
    first.document.apply(DuplicateLoadout("For later"))
    if crashes:
        following = first.window.ways_to_follow.following
        first.qtbot.waitUntil(
            lambda: any(b"For later" in file.read_bytes() for file in followed_folder().glob("*.json"))
        )
        following.keeper.release()  # As the system does for a dead process.
        following._pacer.stop()
    else:
        assert first.window.close()  # With no question.
    game.cast("light")
    player = launch()
    assert [each.name for each in player.document.plan.loadouts] == ["Now", "For later"]
    assert player.document.hero.build.spells == {"force bolt": 8_999, "light": 9_999}
    assert (player.document.feed.report.state, player.read("Recovery offer")) == (FeedState.FOLLOWING, "")


def test_a_second_window_leaves_the_followed_hero_to_the_first(launch, game):
    launch(follow=game.path).window.ways_to_follow.keeps_plan()
    assert launch().document.plan == starting_plan()


def test_the_next_days_recording_goes_on_with_exact_memory(launch, game, tmp_path):
    first = launch(follow=game.path)
    first.document.apply(DuplicateLoadout("For later"))
    first.window.close()
    game.path = tmp_path / "day-two.ttyrec"
    game.write(BANNER)
    game.status()
    game.say("Hello Ann, the human Wizard, welcome back to SlashEM!")
    game.wait(100)
    plan = launch(follow=game.path).document.plan
    assert (len(plan.loadouts), plan.character.turn) == (2, 1_101)
    assert all(recall.low == recall.high for recall in plan.spells.values())


def test_a_new_hero_never_overwrites_the_old_plan(launch, game):
    player = launch(follow=game.path)
    player.document.apply(DuplicateLoadout("For later"))
    game.wait(7)
    game.say("Do you want your possessions identified? [ynq] (n) ")
    catch_up(player.window)
    assert player.read("Following") == "○ The game is over"
    begin_another(game)
    catch_up(player.window)
    assert (player.document.hero.race, len(player.document.plan.loadouts)) == ("gnome", 1)
    assert "The plan of Ann is kept" in player.read("Note on following")
    next(action for words, action in kept_heroes(player).items() if words.startswith("Ann")).trigger()
    plan = player.document.plan
    assert (plan.character.race, plan.character.turn, len(plan.loadouts)) == ("human", 1_008, 2)


def test_an_unsaved_plan_of_another_hero_waits_for_the_players_word(start, game):
    player = start(starting_plan(starting_build("nethack-3.6", "Valkyrie", "human")))
    player.document.apply(SetLevel(9))
    game.followed_by(player)
    assert (player.document.hero.role, player.read("Following")) == ("Valkyrie", "○ Following is paused")
    player.answer("Discard")
    player.click("Follow Ann")
    catch_up(player.window)
    assert player.document.plan.name == "Ann"


def test_a_plan_made_beforehand_is_followed_into_and_keeps_its_gear(launch, game, tmp_path):
    file = tmp_path / "ann.spellplan"
    file.write_bytes(write_plan(starting_plan(starting_build("slashem-0.0.7", "Wizard", "human"))))
    document = launch(file, follow=game.path).document
    assert (document.origin.path, document.plan.character.turn) == (file, 1_001)
    assert [each.name for each in document.plan.loadouts][1:] == ["In the game"]


def test_a_dead_heros_file_is_left_alone_by_a_namesake(launch, game, tmp_path):
    first, file = launch(follow=game.path), tmp_path / "ann.spellplan"
    first.window.files.save_to(file)
    first.window.close()
    again = RecordedStage(tmp_path / "again.ttyrec")
    player = launch(file, follow=again.path)
    assert (player.document.origin, player.document.plan.character.turn) == (None, 1)
    assert "ann.spellplan" in player.read("Note on following")


def test_opening_another_plan_pauses_until_the_player_goes_back(launch, game):
    player = launch(follow=game.path)
    player.document.apply(DuplicateLoadout("For later"))
    player.document.open(starting_plan())
    game.wait(10)
    catch_up(player.window)
    assert player.document.plan == starting_plan()
    player.click("Back to Ann")
    catch_up(player.window)
    assert (player.document.plan.character.turn, len(player.document.plan.loadouts)) == (1_011, 2)


def test_damaged_state_still_gives_the_plan(launch, game):
    launch(follow=game.path).window.close()
    store = kept_games.KeptGames(followed_folder())
    kept = store.read(store.heroes()[0].key)
    kept.follower = b"nonsense"
    store.write(kept)
    player = launch()
    assert player.document.plan.name == "Ann"
    assert "The plan is whole" in player.read("Note on following")


def test_short_games_make_room_first(start, monkeypatch):
    monkeypatch.setattr(kept_games, "MOST_KEPT", 3)
    store = kept_games.KeptGames(followed_folder())
    for played_at, turn in enumerate([9_000, 1, 2, 3, 4]):
        store.write(kept_games.KeptGame(key=kept_games.new_key(), words="", turn=turn, played_at=played_at, copy=""))
    assert [hero.turn for hero in store.heroes()] == [4, 3, 9_000]


def test_a_log_that_cannot_be_read_is_explained(launch, tmp_path):
    assert "cannot be followed" in launch(follow=tmp_path / "missing.log").read("Message")


def test_a_raw_log_is_chosen_in_the_dialog(player, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # No tmux, so that nobody's panes are listed.
    log = tmp_path / "putty.log"
    log.write_bytes(b"".join(frames_of("slashem-0.0.7-casting")))
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(log), ""))
    player.answer("Choose a log…")
    player.click("Follow a game…")
    catch_up(player.window)
    assert player.document.plan.character.turn == followed("slashem-0.0.7-casting").view().turn


@pytest.mark.skipif(not shutil.which("tmux") or os.name != "posix", reason="It needs tmux.")
def test_a_tmux_pane_is_chosen_from_a_list(player, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")
    monkeypatch.delenv("TMUX", raising=False)
    for name in ("TMUX_TMPDIR", "XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(name, str(folder))
    (folder / "screen").write_bytes(b"".join(frames_of("slashem-0.0.7-casting")[:60]))
    show = ["sh", "-c", "stty -opost; cat screen; exec cat"]
    subprocess.run(["tmux", "-f", os.devnull, "new", "-d", "-x", "80", "-y", "24", *show], check=True, cwd=folder)
    try:
        player.answer("Follow this pane")
        player.click("Follow a game…")
        player.qtbot.waitUntil(lambda: player.document.plan.shown is not None, timeout=20_000)
    finally:
        subprocess.run(["tmux", "kill-server"], check=True)
    player.qtbot.waitUntil(lambda: "Nothing more is coming" in player.read("Note on following"), timeout=20_000)
    player.qtbot.waitUntil(lambda: not player.read("Following"))


def test_dropped_recordings_are_read_in_the_order_of_play(player, tmp_path):
    name = "slashem-0.0.7-books"
    frames, paths = frames_of(name), [tmp_path / "a.ttyrec", tmp_path / "b.ttyrec"]
    paths[1].write_bytes(b"".join(packed(frame, 1_000) for frame in frames[:100]))
    paths[0].write_bytes(b"".join(packed(frame, 2_000) for frame in frames[100:]))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    no_keys = Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, no_keys))
    pump()
    assert "Read 2 recordings" in player.read("Message")
    assert player.window.page == Page.PLAY
    assert player.document.hero.build.spells == {spell: low for spell, (low, _) in followed(name).view().memory.items()}


def test_a_recording_on_the_command_line_can_be_cancelled(start, tmp_path):
    settings = QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)
    window = window_for([path_of("nethack-5.0-ageing")], None, settings)
    window.show()
    cancel = next(each for each in window.findChildren(QPushButton) if each.text() == "Cancel")
    assert cancel.isVisible()
    cancel.click()
    settle(window)
    assert (window.document.plan, cancel.isVisible()) == (starting_plan(), False)
    window.close()
    window.deleteLater()


def test_a_file_that_is_no_recording_of_a_game_says_so(player, tmp_path):
    path = tmp_path / "shell.ttyrec"
    path.write_bytes(packed(b"$ ls\r\n", 1_000))
    player.window.files.open(path)
    assert "Could not open shell.ttyrec. No game has shown" in player.read("Message")


def test_a_kept_plan_that_was_made_anothers_is_not_replaced(launch, game):
    first = launch(follow=game.path)
    first.document.apply(SetIdentity("role", "Priest"))
    first.window.close()
    game.status(ac=3)
    player = launch()
    assert player.document.hero.role == "Priest"
    assert "is not the followed hero's" in player.read("Note on following")


def test_quitting_on_the_way_to_the_next_hero_leaves_the_old_plan_alone(launch, game):
    first = launch(follow=game.path)
    begin_another(game)
    first.window.ways_to_follow.following.poll()  # Read, but not yet looked at.
    first.window.close()
    launch().window.close()
    store = kept_games.KeptGames(followed_folder())
    plan, _ = store.read(store.heroes()[-1].key).plan_and_origin()
    assert (plan.name, plan.character.race, plan.character.turn) == ("Ann", "human", 1_001)


def test_the_chip_says_when_play_has_ended(launch, game, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("planner.live.watching.followed._SECONDS_BETWEEN_CHECKS", 0)
    recorder = Recorder(None)
    for frame in Recording([game.path]):
        recorder.write(frame.data)
    player = launch(follow=recorder.path)
    assert player.document.feed.report.state is FeedState.FOLLOWING
    recorder.close()
    player.qtbot.waitUntil(lambda: player.document.feed.report.state is FeedState.NOT_RUNNING)
