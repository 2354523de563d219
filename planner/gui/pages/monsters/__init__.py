"""Monsters: what works on this, and what does it do to me?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.switched_page import SwitchedPage
from planner.reports.places import Side


def make_page(document: Document) -> QWidget:
    sides = {Side.MONSTER_SPELLS: "monsters.page.MonsterSpells", Side.VOLLEYS: "monsters.volleys.Volleys"}
    return SwitchedPage(document, "Monsters view", sides)
