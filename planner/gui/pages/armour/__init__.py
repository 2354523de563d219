"""Armour: is this piece worth it?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.switched_page import SwitchedPage
from planner.reports.places import Side


def make_page(document: Document) -> QWidget:
    sides = {
        Side.COMPARE: "armour.compare.Compare",
        Side.BEST_OUTFIT: "armour.outfit.BestOutfit",
        Side.WARDROBE: "armour.wardrobe.Wardrobe",
    }
    return SwitchedPage(document, "Armour view", sides)
