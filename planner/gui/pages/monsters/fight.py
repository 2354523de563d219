"""Casting the chosen spell again and again."""

from planner.advice.combat.fight import Fight, fight
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.monsters.details import Details
from planner.gui.pages.monsters.terms import TermsControls
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import WORKING
from planner.reports.monsters.fight import fight_chart, fight_summary


class InAFight(Panel):
    follows_spell = True

    def __init__(self, document: Document, terms: TermsControls) -> None:
        super().__init__(document)
        self._terms = terms
        terms.changed.connect(self.invalidate)
        self.spell = Picker("Spell to cast again and again", self._choose, width=11)
        self.details = Details("In a fight")
        self._fight: Runner[Fight] = self.runner(self.details)
        self.setLayout(column(row("Spell", self.spell, None), self.details))

    def _choose(self, name: str) -> None:
        self.document.choose_spell(self.hero.catalog.spells[name])

    def refresh(self) -> None:
        spell, terms = self.document.spell, self._terms.value
        self.spell.show_choices(choices_of(dict.fromkeys((*self.plan.spells, *self.hero.catalog.spells))), spell.name)
        hero = terms.starting(self.hero)
        if result := self._fight.answer(fight, hero, spell, from_health=terms.from_health, keep_hp=terms.keep_hp):
            self.details.show_report(fight_summary(result), fight_chart(result))
        elif not self._fight.has_answered:
            self.details.show_report(WORKING)
