"""Skill slots earned and spent, and what the next would buy."""

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.containers import Split
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import column
from planner.gui.widgets.prose_view import ProseView
from planner.reports.improve import best_buy, school_prose, slots_lead, slots_table


class SkillSlots(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Skill slots summary")
        self.table = DataTable("What the next skill slot buys", self.control_changed)
        self.prose = ProseView("The chosen school", self.act)
        self.setLayout(column(self.lead, (Split(self.table, self.prose, (2, 3), stacked=True), 1)))

    def refresh(self) -> None:
        hero, schools = self.hero, self.hero.catalog.schools
        table = slots_table(hero)
        school = self.table.selected if self.table.selected in schools else best_buy(hero)
        self.lead.show_say(slots_lead(hero))
        self.table.show_table(table, school)
        self.prose.show_prose(school_prose(hero, school))
