"""Make the manual's pictures again, from the real window: python3 packaging/run.py screenshots"""

import os
import tempfile
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication

from planner.catalog.resources import RESOURCES
from planner.gui.document.view import Panel
from planner.gui.shell.app import application, first_window
from planner.gui.shell.window import MainWindow
from planner.gui.widgets.style import Theme
from planner.live.frames import packed
from planner.live.ttyrec import Recording
from planner.planning.actions.target import SetTarget
from planner.reports.places import Page, Place, Side

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
EXAMPLE = RESOURCES / "examples" / "Elven Wizard in SLASH'EM.spellplan"
GAME = ROOT / "tests" / "live" / "recordings" / "slashem-0.0.7-no-time.ttyrec.xz"
FRAMES_PLAYED = 589  # The hero has just put on unidentified gloves, iron shoes and a helm.


class Scene(NamedTuple):
    place: Place
    spell: str
    theme: Theme = Theme.LIGHT


SCENES = {
    "spells": Scene(Page.SPELLS, "identify"),
    "armour": Scene(Side.COMPARE, "magic missile"),
    "memory": Scene(Side.TIMELINE, "force bolt"),
    "monsters": Scene(Side.MONSTER_SPELLS, "magic missile", Theme.DARK),
    "path": Scene(Side.LEVELS, "finger of death"),
}


def save_picture(window: MainWindow, name: str) -> None:
    for _ in range(3):  # One answer can start the work on another.
        QApplication.processEvents()
        while any(panel.is_busy for panel in window.findChildren(Panel)):
            QApplication.processEvents()
    window.grab().save(str(PICTURES / f"{name}.png"))
    print(f"docs/pictures/{name}.png")


def follow_recorded_game(window: MainWindow, log: Path) -> None:
    """A frame at a time, as in play: what the window only catches up on is listed without what it changed."""
    log.touch()
    window.ways_to_follow.follow_file(log)
    following = window.ways_to_follow.following
    assert following
    for frame in islice(Recording([GAME]), FRAMES_PLAYED):
        with log.open("ab") as file:
            file.write(packed(frame.data, frame.time))
        following.poll()
        while following.is_busy:
            following.poll()


def open_window(plan: Path | None, home: Path) -> MainWindow:
    window = first_window(plan, QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat))
    window.resize(1280, 720)
    window.show()
    return window


def main(home: Path) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    window = open_window(EXAMPLE, home)
    window.document.apply(SetTarget("minotaur"))
    for name, scene in SCENES.items():
        window.appearance.set_theme(scene.theme)
        window.document.choose_spell(window.document.hero.catalog.spells[scene.spell])
        window.show_page(scene.place)
        save_picture(window, name)
    window.recovery.close()
    window.hide()

    window = open_window(None, home)
    window.appearance.set_theme(Theme.LIGHT)
    follow_recorded_game(window, home / "game.ttyrec")
    save_picture(window, "play")
    window.close()


if __name__ == "__main__":
    # Only on Linux could the environment keep the recorded hero out of the player's own folder.
    with tempfile.TemporaryDirectory() as folder, patch.object(QStandardPaths, "writableLocation", return_value=folder):
        main(Path(folder))
