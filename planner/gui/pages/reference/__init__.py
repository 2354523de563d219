"""Reference: how do roles and games differ?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.switched_page import SwitchedPage
from planner.reports.places import Side


def make_page(document: Document) -> QWidget:
    sides = {
        Side.EVERY_ROLE: "reference.every_role.EveryRole",
        Side.SKILL_CAPS: "reference.tables.SkillCaps",
        Side.ANOTHER_GAME: "reference.another_game.AnotherGame",
        Side.SPELL_LISTS: "reference.tables.SpellLists",
        Side.THIS_GAME: "reference.tables.this_game",
    }
    return SwitchedPage(document, "Reference view", sides)
