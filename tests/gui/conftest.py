import pytest
from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication

from planner.character.plan import plan_of
from planner.gui.shell.app import application
from planner.gui.shell.window import MainWindow
from planner.planning.starting import starting_plan
from tests.gui.player import Player
from tests.gui.touring import pump
from tests.heroes import hero


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens a window with settings and recovery files of its own, and gives its player."""
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "data"))
    application().setStyle("Fusion")
    font, players = QApplication.font(), []

    def open_window(plan=None):
        window = MainWindow(
            plan or starting_plan(), QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)
        )
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        players.append(Player(qtbot, window))
        return players[-1]

    yield open_window
    for player in players:
        player.window.document.history.setClean()
        player.window.close()
        if player.window.compact:
            player.window.compact.deleteLater()
        player.window.deleteLater()
    pump()
    QApplication.setFont(font)


@pytest.fixture
def player(start):
    return start()


@pytest.fixture
def playing(start):
    """For a player's question, which must take at most three actions."""
    players = []

    def as_character(plan=None, **keys):
        players.append(start(plan or plan_of(hero(**keys).build)))
        return players[0]

    yield as_character
    assert players[0].actions <= 3
