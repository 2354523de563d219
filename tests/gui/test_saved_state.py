"""Settings, recovery copies and file names: those of release 1, damaged ones and odd ones."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from planner.formats.plan_file import plan_to_json, write_plan
from planner.formats.recovery_file import read_copy
from planner.gui.shell.pages import Page
from planner.gui.shell.window import MainWindow
from planner.opening import open_file
from planner.planning.actions.growth import SetLevel
from tests.gui.touring import settle
from tests.heroes import example

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parent / "fixtures"
RELEASE_1 = FIXTURES / "release-1"  # Written by that release's own window. Never change them.
RELEASE_1_FILE = Path("/games/plans/Élan, the elf.spellplan")
KEYS = ("tab", "page", "sections", "sheet_width", "theme", "zoom", "recent", "geometry")


def leave_copy(tmp_path):
    folder = tmp_path / "data" / "recovery"
    folder.mkdir(parents=True)
    return Path(shutil.copy(RELEASE_1 / "recovery.json", folder / "1-00000000.json"))


def test_the_settings_of_release_1_open_whole(start, tmp_path):
    usual_size = QApplication.font().pointSizeF()
    shutil.copy(RELEASE_1 / "settings.ini", tmp_path / "settings.ini")
    window = start().window
    assert (window.page, window.appearance.theme) == (Page.MEMORY, "dark")
    assert QApplication.font().pointSizeF() == pytest.approx(usual_size / 1.1**2)
    assert window.recent.paths() == [RELEASE_1_FILE, Path("/games/plans/old.spellplan")]


def test_the_layout_of_release_1_opens_whole(qtbot, start, tmp_path):
    window = MainWindow(
        example(), QSettings(shutil.copy(RELEASE_1 / "settings.ini", tmp_path), QSettings.Format.IniFormat)
    )
    qtbot.addWidget(window)
    assert window.size().toTuple() == (760, 560)
    window.resize(1280, 720)
    window.show()
    settle(window)
    assert (window.sheet.width(), window.sheet.rest.is_open) == (333, True)


def test_margins_follow_the_size_of_the_text(player):
    def margin():
        return player.window.sheet.body.contentsMargins().left()

    usual = margin()
    for _ in range(7):
        player.window.appearance.zoom_by(1)
    assert margin() == pytest.approx(2 * usual, abs=2)
    player.press("Ctrl+0")
    assert margin() == usual


def test_a_recovery_copy_of_release_1_opens_whole(start, tmp_path):
    saved = json.loads(leave_copy(tmp_path).read_bytes())["plan"]
    player = start()
    player.click("Restore it")
    restored = json.loads(json.dumps(plan_to_json(player.document.plan)))
    assert restored | {"format": 1} == saved
    assert (player.document.origin.path, player.document.hero.build.hp) == (RELEASE_1_FILE, 23)


@pytest.mark.parametrize("lock", [b"", b"\0" * 64, b"12345\nspell-planner\nanother-machine\n"])
def test_a_damaged_lock_file_does_not_hide_a_recovery_copy(start, tmp_path, lock):
    leave_copy(tmp_path).with_suffix(".lock").write_bytes(lock)
    assert "XL 12" in start().read("Recovery offer")


NONSENSE = (
    "a, b",
    "99999999999",
    "-5",
    "9" * 5_000,
    "²",
    r"\0",
    "@Invalid()",
    "@Size(1 2)",
    r"@ByteArray(\x1\xd9\xd0)",
)


@pytest.mark.parametrize(
    "text",
    [
        *(path.read_bytes() for path in sorted(FIXTURES.glob("settings-*.ini"))),
        *("\n".join(["[General]", *(f"{key}={value}" for key in KEYS)]).encode() for value in NONSENSE),
        bytes(range(256)),
    ],
    ids=lambda text: repr(text[10:26]),
)
def test_bad_settings_never_stop_a_start(start, tmp_path, text):
    (tmp_path / "settings.ini").write_bytes(text)
    player = start()
    settle(player.window)
    assert (player.window.page, player.window.isVisible()) == (Page.SPELLS, True)
    assert all("\0" not in str(path) for path in player.window.recent.paths())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_utf_8_is_the_one_that_is_saved(player, tmp_path):
    path = tmp_path / "plans" / os.fsdecode(b"caf\xe9.spellplan")
    path.parent.mkdir()
    path.write_bytes(write_plan(example()))
    player.window.files.open(path)
    player.document.apply(SetLevel(13))
    assert player.window.recovery.keep_now()
    assert read_copy(next(tmp_path.glob("data/recovery/*.json")))[1].path == path
    player.press("Ctrl+S")
    assert (list(path.parent.iterdir()), open_file(path).plan.character.level) == ([path], 13)
    assert player.window.recent.paths() == [path]
