"""Make the manual's pictures again, from the real window: python3 packaging/run.py screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from planner.catalog.resources import RESOURCES
from planner.gui.document.view import Panel
from planner.gui.shell.app import application
from planner.gui.shell.window import MainWindow
from planner.gui.widgets.style import Theme
from planner.planning.actions.character import SetStat
from planner.planning.actions.target import SetTarget
from planner.planning.starting import starting_plan
from planner.reports.places import Page, Place, Side

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# Each picture's theme, chosen spell, HP and place.
SCENES: dict[str, tuple[Theme, str, int, Place]] = {
    "spells": (Theme.LIGHT, "identify", 31, Page.SPELLS),
    "play": (Theme.DARK, "fireball", 12, Page.PLAY),
    "compare": (Theme.LIGHT, "magic missile", 31, Side.COMPARE),
    "best-outfit": (Theme.LIGHT, "identify", 31, Side.BEST_OUTFIT),
    "memory": (Theme.LIGHT, "force bolt", 31, Side.TIMELINE),
    "books": (Theme.LIGHT, "finger of death", 31, Side.BOOKS),
    "monsters": (Theme.DARK, "magic missile", 31, Side.MONSTER_SPELLS),
}


def open_place(window: MainWindow, place: Place) -> None:
    window.show_page(place)
    QApplication.processEvents()
    while any(panel.is_busy for panel in window.findChildren(Panel)):
        QApplication.processEvents()
    QApplication.processEvents()


def main(home: Path) -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_DATA_HOME=str(home))
    application()
    window = MainWindow(starting_plan(), QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat))
    window.files.open(next((RESOURCES / "examples").glob("*SLASH*")))
    window.document.apply(SetTarget("minotaur"))
    window.resize(1280, 720)
    window.show()
    PICTURES.mkdir(exist_ok=True)
    for name, (theme, spell, hp, place) in SCENES.items():
        window.appearance.set_theme(theme)
        window.document.choose_spell(window.document.hero.catalog.spells[spell])
        window.document.apply(SetStat("hp", hp))
        open_place(window, place)
        window.grab().save(str(PICTURES / f"{name}.png"))
        print(f"docs/pictures/{name}.png")
    window.recovery.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
