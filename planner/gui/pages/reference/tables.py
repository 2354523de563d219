"""The game's own tables, and what the planner leaves out of it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from planner.catalog.catalog import load_catalog
from planner.gui.dialogs.reference import HeroProse
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker
from planner.reports.offer import game_choices
from planner.reports.prose import Prose
from planner.reports.reference import (
    casting_table,
    evidence_prose,
    game_notes_prose,
    omissions_prose,
    skill_caps_table,
    spells_reference,
)
from planner.rules.hero import Hero


class SkillCaps(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._caps, self._casting = DataTable("Skill caps", whole=True), DataTable("Casting by role", whole=True)
        self._lead = Sentence(lead=True)
        caps = Card("", Sentence("How far each role can advance in each school.", lead=True), self._caps, None)
        casting = Card("", self._lead, self._casting, None)
        self.setLayout(column(CardLayout(down(caps, casting), wide=across(caps, casting))))

    def refresh(self) -> None:
        figure = "penalty. Lower is better" if self.hero.rules.failure.can_fail else "Success, which lowers its cost"
        self._lead.show_text(f"What each role adds to a spell's {figure}.")
        catalog, role = self.hero.catalog, self.hero.profile.role
        self._caps.show_table(skill_caps_table(catalog), role)
        self._casting.show_table(casting_table(catalog), role)


class SpellLists(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._game = Picker("Game to set beside", self.control_changed, width=12)
        self._table = Listing("Spells in two games")
        self.tools = field("Compare with", self._game)
        self.setLayout(column(Card("", self._table)))

    def reset_controls(self) -> None:
        self._game.show_choices([], None)

    def refresh(self) -> None:
        hero = self.hero
        self._game.show_choices(game_choices(but=hero.catalog.game), self._game.value or hero.rules.relative)
        self._table.show_table(spells_reference(hero.catalog, load_catalog(self._game.value)))


def this_game(document: Document) -> QWidget:
    def card(title: str, report: Callable[[Hero], Prose]) -> Card:
        return Card(title, HeroProse(document, f"{title}, in words", report, whole=True), None)

    left_out, evidence = (
        card("What the planner leaves out", omissions_prose),
        card("What the figures rest on", evidence_prose),
    )
    notes = card("Good to know in this game", game_notes_prose)
    return CardLayout(across(left_out, down((evidence, 0), notes)), wide=across(left_out, evidence, notes))
