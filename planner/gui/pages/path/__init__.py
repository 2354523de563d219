"""Path: what will I be able to cast, and when?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.path.skill_slots import SkillSlots
from planner.gui.widgets.cards import Card


def make_page(document: Document) -> QWidget:
    return Card("", SkillSlots(document))
