"""Every role against every spell."""

from planner.character.build import RANGES
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker, choices_of
from planner.planning.trimmed import bare_hero
from planner.reports import other_games


class EveryRole(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Roles summary")
        self.level = Number("XL of every role", RANGES["level"], self.control_changed, value=14)
        kits = tuple(other_games.Kit)
        self.kit = Picker("Kit", self.control_changed, choices_of(kits), width=12)
        self.growth = Picker("Growth", self.control_changed, choices_of(tuple(other_games.Training)), width=16)
        self.table = DataTable("Every role against every spell")
        self._roles = Cache()
        self._shown: object = None
        controls = Flow(field("At XL", self.level), field("in", self.kit), field("with", self.growth))
        self.setLayout(column(Card("", self.lead, controls, (self.table, 1))))

    def refresh(self) -> None:
        hero, choices = self.hero, (self.level.value(), self.kit.value, self.growth.value)
        in_this_kit = bare_hero(hero).changed(worn=hero.build.worn, wielded=hero.build.wielded)
        table = self._roles.get(other_games.roles_table, in_this_kit, *choices)
        if table is not self._shown:
            self._shown = table
            self.table.show_table(table)
        rules = hero.rules.failure
        self.lead.say(f"{rules.headline} ({rules.unit.strip()}) of every spell for every role: lower is better.")
