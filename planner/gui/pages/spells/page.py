"""The list of spells, beside the chosen spell's card."""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.spells.card import SpellCard
from planner.gui.pages.spells.spell_list import SpellList
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.layouts import column


class SpellsPage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.list, self.card = SpellList(document), SpellCard(document)
        spells, chosen = Card("", (self.list, 1)), Card("", self.card, None, scrolls=True)
        self.setLayout(column(CardLayout(across((spells, 59), (chosen, 41)), narrow=down(spells, chosen))))
