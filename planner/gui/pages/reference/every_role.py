"""Every role against every spell."""

from planner.character.build import RANGES
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.remark import Remark
from planner.planning.trimmed import bare_hero
from planner.reports import other_games

_USUAL_LEVEL = 14


class EveryRole(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = Remark("Roles summary", lead=True)
        self.level = Number("XL of every role", RANGES["level"], self.control_changed, value=_USUAL_LEVEL)
        kits = tuple(other_games.Kit)
        self.kit = Picker("Kit", self.control_changed, choices_of(kits), width=13)
        self.growth = Picker("Growth", self.control_changed, choices_of(tuple(other_games.Training)), width=18)
        self.table = DataTable("Every role against every spell")
        self._roles = Cache()
        self._shown: object = None
        controls = Flow(field("At XL", self.level), field("in", self.kit), field("with", self.growth))
        self.setLayout(column(Card("", self.lead, controls, (self.table, 1))))

    def reset_controls(self) -> None:
        self.level.show_value(_USUAL_LEVEL)
        self.kit.setCurrentIndex(0)
        self.growth.setCurrentIndex(0)

    def refresh(self) -> None:
        hero, choices = self.hero, (self.level.value(), self.kit.value, self.growth.value)
        in_this_kit = bare_hero(hero).changed(worn=hero.build.worn, wielded=hero.build.wielded)
        table = self._roles.get(other_games.roles_table, in_this_kit, *choices)
        if table is not self._shown:
            self._shown = table
            self.table.show_table(table)
        figure = "Fail, in percent," if hero.rules.failure.can_fail else "cost in Pw"
        barred = ", and Inf is uncastable" if hero.rules.failure.can_bar else ""
        self.lead.show_text(f"Each spell's {figure} for every role. Lower is better{barred}.")
