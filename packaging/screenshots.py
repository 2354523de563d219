"""Make the manual's pictures again, from the real window: python3 packaging/run.py screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QTabBar

from planner.catalog.resources import RESOURCES
from planner.gui.document.view import Panel
from planner.gui.shell.app import application
from planner.gui.shell.window import MainWindow
from planner.gui.widgets.style import Theme
from planner.planning.actions.character import SetStat
from planner.planning.starting import starting_plan

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# Each picture's theme, chosen spell, HP, and the tabs to open.
SCENES = {
    "spells": ("light", "identify", 31, ("Spells", "Why")),
    "cast-now": ("dark", "fireball", 12, ("Spells", "Cast now")),
    "compare": ("light", "magic missile", 31, ("Compare",)),
    "best-outfit": ("light", "identify", 31, ("Best outfit",)),
    "memory": ("light", "force bolt", 31, ("Memory",)),
    "books": ("light", "finger of death", 31, ("Books",)),
    "sleep": ("dark", "sleep", 31, ("Sleep && light",)),
}


def open_tab(window: MainWindow, title: str) -> None:
    for bar in window.findChildren(QTabBar):
        titles = [bar.tabText(index) for index in range(bar.count())]
        if bar.isVisible() and title in titles:
            bar.setCurrentIndex(titles.index(title))
    QApplication.processEvents()
    while any(panel.is_busy for panel in window.findChildren(Panel)):
        QApplication.processEvents()
    QApplication.processEvents()


def main(home: Path) -> None:
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_DATA_HOME=str(home))
    application()
    window = MainWindow(starting_plan(), QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat))
    window.files.open(next((RESOURCES / "examples").glob("*SLASH*")))
    window.resize(1280, 720)
    window.show()
    PICTURES.mkdir(exist_ok=True)
    for name, (theme, spell, hp, tabs) in SCENES.items():
        window.appearance.set_theme(Theme(theme))
        window.document.choose_spell(window.document.hero.catalog.spells[spell])
        window.document.apply(SetStat("hp", hp))
        for title in tabs:
            open_tab(window, title)
        window.grab().save(str(PICTURES / f"{name}.png"))
        print(f"docs/pictures/{name}.png")
    window.recovery.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
