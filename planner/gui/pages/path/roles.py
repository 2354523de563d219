"""Which role and race come soonest to the wanted spells."""

from msgspec.structs import replace

from planner.advice.path.outlook import spells_to_plan
from planner.advice.path.roles import Outset, rank_roles
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.pages.path.goals import Goals
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.picker import Picker
from planner.reports.offer import Choice
from planner.reports.path.roles import roles_lead, roles_table
from planner.reports.tones import Tone

_ABOUT = "Each figure is the first level at which the spell is reliable, with the best order of skills from XL 1."


class Roles(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead, about = Sentence("Trying every role…", lead=True), Sentence()
        self.lead.setObjectName("Roles summary")
        about.show_text(_ABOUT, Tone.DIM)
        self.table = DataTable("Roles by level")
        self.search = Search("Find a role", self.control_changed, self.table)
        self._choices = [Choice(outset.value, outset) for outset in Outset]
        self.outset = Picker("Each hero has", self.control_changed, self._choices, width=16)
        self.tools = Goals(document, self.search)
        self.setLayout(column(Card("", self.lead, row("Each hero has", self.outset, None), (self.table, 1), about)))
        self._work = self.runner(self.lead, self.table)

    def reset_controls(self) -> None:
        self.outset.show_choices(self._choices, Outset.BEST)

    def refresh(self) -> None:
        hero = self.hero
        wanted = tuple(spell.name for spell in spells_to_plan(self.plan, hero))
        path = replace(self.plan.path, wanted=wanted, steps=(), extra_slots=0)
        if (ranking := self._work.answer(rank_roles, hero.catalog.game, path, self.outset.value)) is not None:
            self.lead.show_text(roles_lead(hero, ranking))
            self.table.show_table(roles_table(hero, ranking).matching(self.search.text()))
