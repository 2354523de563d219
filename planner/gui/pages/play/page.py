"""The known spells as they stand now."""

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.layouts import column
from planner.gui.widgets.notice import Notice
from planner.reports.casting import danger
from planner.reports.character import known_table
from planner.reports.tones import Tone


class PlayPage(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.table = DataTable("Known spells", document.choose_spell, roomy=True)
        self.danger = Notice("Danger", closable=False, heavy=True)
        self.setLayout(column(Card("Your spells", (self.table, 1), self.danger)))

    def refresh(self) -> None:
        hero, spell = self.hero, self.document.known_spell
        self.table.show_table(known_table(self.plan, hero), spell)
        warning = danger(hero, spell) if spell else ""
        self.danger.say(f"{spell.name}: {warning}" if spell and warning else "", Tone.BAD)
