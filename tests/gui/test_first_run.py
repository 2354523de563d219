"""What a newcomer sees, and the guide."""

import re

import pytest
from PySide6.QtCore import QSettings, QUrl
from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtWidgets import QApplication

from planner.catalog.resources import DOCS
from planner.gui.shell.app import first_window
from planner.reports.places import Page
from tests.gui.player import Player
from tests.gui.touring import pump


@pytest.fixture
def run_planner(start, qtbot, tmp_path):
    windows = []

    def run():
        windows.append(first_window(None, QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)))
        windows[-1].show()
        return Player(qtbot, windows[-1])

    yield run
    for window in windows:
        window.document.history.setClean()
        window.close()
        window.deleteLater()
    pump()


def test_a_first_run_shows_the_ways_in_over_the_spells(run_planner):
    player = run_planner()
    assert "press i, +, Ctrl+X and #enhance" in player.read("Ways in")
    assert (player.window.page, QApplication.activeModalWidget()) == (Page.SPELLS, None)
    assert "force bolt" in player.rows("Spells")
    QGuiApplication.clipboard().setText("")
    player.click("Paste a screen")
    assert player.read("Message") == "The clipboard is empty. Copy your game's screen, then paste here."
    player.choose_from_menu("Open an example", "Wizard in FIQHack")
    assert (player.document.hero.catalog.game, player.read("Ways in")) == ("fiqhack", "")


def test_once_closed_they_stay_closed(run_planner):
    player = run_planner()
    player.click("Close, and do not show this at the start")
    player.window.close()
    assert run_planner().read("Ways in") == ""


def test_help_opens_the_guide_with_its_pictures_and_links(player):
    player.press("F1")
    guide = player.find("Guide")
    assert guide.toPlainText().startswith("Player's guide")
    for picture in re.findall(r"!\[.*?\]\((.*?)\)", (DOCS / "guide.md").read_text("utf-8")):
        assert guide.loadResource(QTextDocument.ResourceType.ImageResource.value, QUrl(picture)).width() > 0
    guide.anchorClicked.emit(QUrl("import.md"))
    assert guide.name == "import.md" and "dumplog" in guide.toPlainText()
    player.click("Back to the guide")
    assert guide.toPlainText().startswith("Player's guide")
