"""Memory: when do I forget, and what do I read?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.switched_page import SwitchedPage
from planner.reports.places import Side


def make_page(document: Document) -> QWidget:
    sides = {Side.TIMELINE: "memory.timeline.TimelinePanel", Side.BOOKS: "memory.books.BooksPanel"}
    return SwitchedPage(document, "Memory view", sides)
