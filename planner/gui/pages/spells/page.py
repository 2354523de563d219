"""The table of spells, and the chosen spell in detail."""

from planner.catalog.records import Spell
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.spells.detail import SpellDetail
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Split
from planner.gui.widgets.inputs import tick
from planner.gui.widgets.layouts import column
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.planning.actions.spells import SetKnown
from planner.reports.offer import Choice
from planner.reports.spell_table import spell_table


class SpellsPanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._on_top: set[str] = set()
        self._ticked_here: set[str] = set()
        self.school = Picker("School", self.control_changed, width=8)
        self.known_only = tick("Known only", self.control_changed)
        self.list = Listing("Spells", document.choose_spell, self._set_known, self.school, self.known_only)
        self.setLayout(column(Split(Card("", self.list), Card("", SpellDetail(document)), (33, 20))))

    def reset_controls(self) -> None:
        self.school.setCurrentIndex(0)
        self.known_only.setChecked(False)
        self.list.table.scrollToTop()

    def _set_known(self, spell: Spell, known: bool) -> None:
        self.document.choose_spell(spell)
        self._ticked_here = set(self.plan.spells) ^ {spell.name}
        self.document.apply(SetKnown(spell.name, known))

    def refresh(self) -> None:
        hero, table = self.hero, spell_table(self.plan, self.hero)
        school = self.school.offer_choices([Choice("All schools", None), *choices_of(hero.catalog.schools)])
        if set(self.plan.spells) != self._ticked_here:  # Known spells lead, but a row must not jump from under a click.
            self._on_top, self._ticked_here = set(self.plan.spells), set(self.plan.spells)
        spells = [spell for spell in table.records if school in (None, spell.school)]
        spells.sort(key=lambda spell: spell.name not in self._on_top)
        if self.known_only.isChecked():
            spells = [spell for spell in spells if spell.name in self.plan.spells]
        self.list.show_table(table.with_records(spells), self.document.spell)
