"""What Windows, macOS, Wayland and chat programs need of the window, as far as it can be tried on any system."""

import base64
import random
import zlib

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFileOpenEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog

from planner.formats.share_code import DISCORD_LIMIT, PREFIX, read_share_code
from planner.formats.table_text import aligned
from planner.gui.shell.system_requests import SystemRequests
from planner.gui.widgets.style import Theme
from planner.planning.present import hero_in
from planner.reports.spell_table import spell_table
from tests.gui.followed import RecordedStage, catch_up
from tests.heroes import example, example_path

pytestmark = pytest.mark.slow


class Session:
    """Only the system can make a QSessionManager."""

    def __init__(self, may_ask=True):
        self.may_ask, self.is_cancelled = may_ask, False

    def allowsInteraction(self):
        return self.may_ask

    def release(self):
        pass

    def cancel(self):
        self.is_cancelled = True


@pytest.fixture
def requests(qapp, player):
    return SystemRequests(qapp, player.window)


def recovery_copies(tmp_path):
    return list(tmp_path.glob("data/recovery/*.json"))


def test_a_shutdown_asks_about_unsaved_work_and_cancel_stops_it(player, requests, tmp_path):
    player.type("Level", "9")
    said, session = player.answer("Cancel"), Session()
    requests.prepare_for_shutdown(session)
    assert "not saved" in said[0]
    assert session.is_cancelled and recovery_copies(tmp_path)


def test_work_that_is_discarded_at_a_shutdown_is_not_asked_about_twice(player, requests, tmp_path):
    player.type("Level", "9")
    player.answer("Discard")
    requests.prepare_for_shutdown(session := Session())
    assert not session.is_cancelled
    assert recovery_copies(tmp_path), "another program may still stop the shutdown"
    assert player.window.close()
    assert not recovery_copies(tmp_path)


def test_work_done_after_a_shutdown_was_called_off_is_asked_about(player, requests):
    player.type("Level", "9")
    player.answer("Discard")
    requests.prepare_for_shutdown(Session())
    player.type("Level", "10")
    player.answer("Cancel")
    assert not player.window.close()


def test_a_shutdown_that_allows_no_question_keeps_a_recovery_copy(player, requests, tmp_path):
    player.type("Level", "9")
    requests.prepare_for_shutdown(session := Session(may_ask=False))
    assert not session.is_cancelled and recovery_copies(tmp_path)


def test_a_file_sent_by_finder_opens_once_no_dialog_is_in_the_way(qapp, qtbot, player, requests):
    dialog = QDialog(player.window, modal=True)
    dialog.show()
    QApplication.sendEvent(qapp, QFileOpenEvent(str(example_path("Knight"))))
    qtbot.wait(150)
    assert player.document.origin is None
    dialog.close()
    qtbot.waitUntil(lambda: player.document.hero.role == "Knight")


def test_macos_moves_only_about_and_quit_to_the_planners_own_menu(player):
    roles = QAction.MenuRole
    guessed = ("about", "config", "preference", "options", "setting", "setup", "quit", "exit")
    moved = {
        text: action.menuRole()
        for action in player.window.menuBar().findChildren(QAction)
        if (text := action.text().replace("&", "")).lower().startswith(guessed) and action.menuRole() != roles.NoRole
    }
    assert moved == {"About Spell Planner": roles.AboutRole, "Quit": roles.QuitRole}


def test_the_close_key_closes_the_window_in_front(qtbot, player):
    player.window.toggle_compact()
    compact = player.window.compact
    compact.activateWindow()
    qtbot.waitUntil(compact.isActiveWindow)
    qtbot.keyClick(compact, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert (compact.isVisible(), player.window.isVisible()) == (False, True)
    player.press("Ctrl+W")
    assert not player.window.isVisible()


def test_a_forced_theme_is_passed_on_to_the_platform(player, monkeypatch):
    asked = []
    monkeypatch.setattr(type(QGuiApplication.styleHints()), "setColorScheme", lambda _, scheme: asked.append(scheme))
    for theme in (Theme.DARK, Theme.LIGHT, Theme.SYSTEM):
        player.window.appearance.set_theme(theme)
    assert asked == [Qt.ColorScheme.Dark, Qt.ColorScheme.Light, Qt.ColorScheme.Unknown]


@pytest.mark.parametrize(("platform", "is_told"), [("wayland", True), ("xcb", False)])
def test_only_on_wayland_the_compact_view_says_how_to_keep_it_on_top(player, monkeypatch, platform, is_told):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    player.window.toggle_compact()
    notice = player.window.compact.notice
    assert (notice.isVisible() and "title bar" in notice.words.text()) == is_told


@pytest.mark.parametrize(("loadouts", "is_too_long"), [(1, False), (30, True)])
def test_a_share_code_too_long_for_discord_is_copied_with_a_warning(start, loadouts, is_too_long):
    plan, chance = example(), random.Random(1)
    named = (replace(plan.loadouts[0], name=base64.b64encode(chance.randbytes(30)).decode()) for _ in range(loadouts))
    player = start(replace(plan, loadouts=tuple(named), active=0))
    player.window.files.copy_share_code()
    code = QGuiApplication.clipboard().text()
    assert (len(code) > DISCORD_LIMIT, "Discord" in player.read("Message")) == (is_too_long, is_too_long)
    assert len(read_share_code(code).loadouts) == loadouts


def test_a_share_code_has_a_followed_games_figures_but_not_its_log_or_its_path(player, tmp_path):
    game = RecordedStage(tmp_path / "my secret game.ttyrec", spells=("force bolt", "light"))
    game.inventory("a - an uncursed +0 cloak of magic resistance (being worn)")
    game.followed_by(player).cast("force bolt")
    catch_up(player.window)
    events = [line.sentence.text for line in player.document.feed.report.lines]
    player.window.files.copy_share_code()
    code = QGuiApplication.clipboard().text()
    inside = zlib.decompress(base64.b64decode(code.removeprefix(PREFIX).rstrip(".") + "==")).decode()
    assert any("force bolt" in sentence for sentence in events)
    assert not [text for text in ("secret", tmp_path.name, "being worn", *events) if text in inside]
    shared, own = read_share_code(code), player.document.plan
    assert (shared.character, shared.spells) == (own.character, own.spells)
    assert aligned(spell_table(shared, hero_in(shared))) == aligned(spell_table(own, hero_in(own)))
