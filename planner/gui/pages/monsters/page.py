"""The list of monsters, beside what the hero's spells do to the chosen one and what it does to the hero."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.attacks import Attacks
from planner.gui.pages.monsters.fight import InAFight
from planner.gui.pages.monsters.list_and_cards import ListAndCards
from planner.gui.pages.monsters.monster_list import MonsterList
from planner.gui.pages.monsters.sleep import Sleep
from planner.gui.pages.monsters.spells import SpellsAgainst
from planner.gui.pages.monsters.terms import TermsControls
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.layouts import boxed, column, row

_WIDTHS, _TWO_COLUMNS_FROM = (24, 40), 78


class MonsterSpells(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.terms = TermsControls(self)
        self.tools = boxed(row(self.terms.health, self.terms.start, spacing=1.2))
        self.list, self.attacks = MonsterList(document), Attacks(document)
        self.spells = SpellsAgainst(document, self.terms)
        self.attacks.danger_found.connect(self.spells.show_danger)
        self._blows = Disclosure("How its blows are worked out", self.attacks.make_details)
        details = column(
            Disclosure("How the spell is worked out", self.spells.make_details, is_open=True),
            self._blows,
            Disclosure("Sleep: the spell beside the wand", partial(Sleep, document, self.terms)),
            Disclosure("Casting again and again", partial(InAFight, document, self.terms)),
            spacing=0.1,
        )
        spells, attacks = Card("", self.spells, None), Card("Its attacks on you", self.attacks, None)
        more = Card("In more detail", details, None)
        stacked = down((spells, 0), (attacks, 0), more)
        wide = across((down((spells, 0), attacks), 57), (more, 43))
        cards = CardLayout(stacked, narrow=stacked, wide=wide, wide_from=_TWO_COLUMNS_FROM)
        self.setLayout(column(ListAndCards(self.list, cards, _WIDTHS)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._blows.open_if_roomy(self)

    def reset_controls(self) -> None:
        self.terms.reset()

    def refresh(self) -> None:
        """Each card is a panel of its own."""
        self.terms.show_those_for(self.hero, self.document.spell)
