"""The game's own tables, and what the planner leaves out of it."""

from PySide6.QtWidgets import QWidget

from planner.catalog.catalog import load_catalog
from planner.gui.dialogs.reference import HeroProse
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.layouts import column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker
from planner.reports.offer import game_choices
from planner.reports.reference import about_game, roles_reference, spells_reference


class SkillCaps(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._table = DataTable("Skill caps and casting penalties")
        self.setLayout(column(Card("", self._table)))

    def refresh(self) -> None:
        self._table.show_table(roles_reference(self.hero.catalog), self.hero.profile.role)


class SpellLists(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._game = Picker("Game to set beside", self.control_changed, width=14)
        self._table = Listing("Spells in two games", None, None, field("beside", self._game))
        self.setLayout(column(Card("", self._table)))

    def refresh(self) -> None:
        hero = self.hero
        self._game.show_choices(game_choices(but=hero.catalog.game), self._game.value or hero.rules.relative)
        self._table.show_table(spells_reference(hero.catalog, load_catalog(self._game.value)))


def this_game(document: Document) -> QWidget:
    return Card("", HeroProse(document, "About this game", about_game))
