"""Spells: why is this Fail so high?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.spells.page import SpellsPage


def make_page(document: Document) -> QWidget:
    return SpellsPage(document)
