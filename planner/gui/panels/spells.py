"""The table of spells, and the chosen spell in detail."""

from planner.advice.present import set_known
from planner.catalog.records import Spell
from planner.gui.document import Document
from planner.gui.panels.base import Panel
from planner.gui.panels.spell_detail import SpellDetail
from planner.gui.widgets.containers import Split
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search, tick
from planner.gui.widgets.layouts import boxed, column, row
from planner.gui.widgets.picker import Picker, choices_of
from planner.reports.offer import Choice
from planner.reports.spell_table import spell_table


class SpellsPanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Spells", document.choose_spell, self._set_known)
        self.search = Search("Search spells", self._searched, self.table)
        self.school = Picker("School", self.redo, width=8)
        self.known_only = tick("Known only", self.redo)
        listing = column(row((self.search, 1), self.school, self.known_only), (self.table, 1))
        self.setLayout(column(Split(boxed(listing), SpellDetail(document), (31, 19))))

    def _set_known(self, spell: Spell, known: bool) -> None:
        self.document.choose_spell(spell)
        self.document.edit(f"{'learn' if known else 'unlearn'} {spell.name}", set_known(self.plan, spell.name, known))

    def _searched(self) -> None:
        self.refresh()
        self.table.select_something()

    def refresh(self) -> None:
        hero, table = self.hero, spell_table(self.plan, self.hero)
        school = self.school.offer_choices([Choice("All schools", None), *choices_of(hero.catalog.schools)])
        spells = [spell for spell in table.records if school in (None, spell.school)]
        if self.known_only.isChecked():
            spells = [spell for spell in spells if spell.name in self.plan.spells]
        self.table.show_table(table.with_records(spells).matching(self.search.text()), self.document.spell)
