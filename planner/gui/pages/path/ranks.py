"""What each school's next rank would buy."""

from PySide6.QtGui import QResizeEvent

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.advice_list import AdviceList
from planner.gui.widgets.cards import Card, CardLayout, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column, is_roomy
from planner.planning.trimmed import lasting_hero
from planner.reports.path.ranks import next_rank_offer, rank_offers, school_table, slots_lead


class Ranks(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._school: str | None = None
        self.lead = Sentence(lead=True)
        self.lead.setObjectName("Skill slots summary")
        self.table = DataTable("What the next rank buys", self._choose, whole=True)
        self.offer = AdviceList("The next rank", self.act)
        self.spells = DataTable("The school's spells", whole=True)
        self._school_card = Card("", self.offer, self.spells, None)
        self.setLayout(column(CardLayout(down((Card("", self.lead, self.table), 0), self._school_card))))
        self._work = self.runner(self.table, self.spells)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for table in (self.table, self.spells):
            table.set_roomy(is_roomy(self))

    def reset_controls(self) -> None:
        self._school = None

    def _choose(self, school: str) -> None:
        self._school = school
        self.control_changed()

    def refresh(self) -> None:
        hero, path = self.hero, self.plan.path
        self.lead.show_text(slots_lead(hero, path))
        if (offers := self._work.answer(rank_offers, lasting_hero(hero), path, tuple(hero.build.spells))) is None:
            return
        school = self._school if self._school and self._school in hero.catalog.schools else offers.best
        self.table.show_table(offers.table, school)
        self._school_card.set_title(f"{school.capitalize()} spells")
        self.offer.show_suggestions(next_rank_offer(hero, school))
        self.spells.show_table(school_table(hero, school))
