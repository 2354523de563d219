"""Path: what will I be able to cast, and when?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.switched_page import SwitchedPage
from planner.reports.places import Side


def make_page(document: Document) -> QWidget:
    sides = {Side.LEVELS: "path.levels.Levels", Side.RANKS: "path.ranks.Ranks", Side.ROLES: "path.roles.Roles"}
    return SwitchedPage(document, "Path views", sides)
