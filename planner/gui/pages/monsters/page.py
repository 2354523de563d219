"""The list of monsters, beside what the hero's spells do to the chosen one and what it does to the hero."""

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.monster_list import MonsterList
from planner.gui.pages.monsters.spells import SpellsAgainst
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.layouts import column, field


class MonsterSpells(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.list, self.spells = MonsterList(document), SpellsAgainst(document)
        self.tools = field("Start from", self.spells.terms.start)
        monsters, spells = Card("", (self.list, 1)), Card("", self.spells, None, scrolls=True)
        self.setLayout(column(CardLayout(across((monsters, 33), (spells, 67)), narrow=down(monsters, spells))))

    def refresh(self) -> None:
        """Each card is a panel of its own."""
