"""The same character in two games."""

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card, CardLayout, across
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.layouts import column, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.prose_view import ProseView
from planner.planning.conversion import convert
from planner.planning.present import hero_in
from planner.planning.trimmed import active_loadout_alone
from planner.reports import other_games
from planner.reports.offer import game_choices


class AnotherGame(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.game = Picker("Other game", self.control_changed, width=12)
        self.table = DataTable("The same character in two games", document.choose_spell)
        self.prose = ProseView("Working in both games")
        self.tools = field("Compare with", self.game)
        cards = CardLayout(across(Card("", (self.table, 1)), Card("", (self.prose, 1))))
        self._pause = self.pause(self.prose)
        self.setLayout(column(cards))

    def reset_controls(self) -> None:
        self.game.show_choices([], None)

    def refresh(self) -> None:
        here, plan = self.hero, self.plan
        self.game.show_choices(game_choices(but=here.catalog.game), self.game.value or here.rules.relative)
        there, dropped = convert(active_loadout_alone(plan), game=self.game.value)
        other = hero_in(there)
        self.table.show_table(other_games.two_games_table(here, other), self.document.spell)
        if not self.must_wait(self._pause):
            self.prose.show_prose(other_games.two_games_prose(here, other, self.document.spell, dropped))
