"""Play: what can I cast now?"""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.play.page import PlayPage


def make_page(document: Document) -> QWidget:
    return PlayPage(document)
