"""Loadouts side by side, the same character in another game, and every role."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.build import RANGES
from planner.character.plan import Plan
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.containers import Split, Tabs
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import Flow, column, field, row
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.pinned_table import PinnedTable
from planner.gui.widgets.prose_view import ProseView
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.conversion import convert
from planner.planning.present import hero_in
from planner.planning.trimmed import active_loadout_alone, bare_hero, lasting_loadouts
from planner.reports import other_games
from planner.reports.chart import Series
from planner.reports.compare import SPELL, Comparison, Line
from planner.reports.failure import level_chart
from planner.reports.offer import Choice, game_choices


def compare_tabs(document: Document) -> QWidget:
    pages = {"Loadouts": Loadouts, "Another game": AnotherGame, "Every role": EveryRole}
    return Tabs("Comparison", {title: partial(page, document) for title, page in pages.items()})


def _lines(plan: Plan, indexes: list[int], spell: Spell) -> Job[list[Series]]:
    comparison, lines = Comparison(plan, hero_in(plan), 0), []
    for index in indexes:
        lines.append(comparison.line_for(index, spell))
        yield
    return lines


class Loadouts(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Comparison summary")
        self.baseline = Picker("Baseline", self.control_changed, width=10, tip="Changes are counted from this loadout.")
        self.overlay = tick("Chart all loadouts", self.control_changed, checked=True)
        self.table = PinnedTable("Loadouts side by side", self._select)
        self._active: int | None = None
        self.chart = ChartView("Loadouts by level")
        self._lines: Runner[list[Series]] = self.runner(self.chart)
        controls = Flow(field("Baseline", self.baseline), self.overlay, button("Add a loadout", self._add))
        self.setLayout(column(self.lead, controls, (Split(self.table, self.chart, (2, 1), stacked=True), 1)))

    def _add(self) -> None:
        self.document.apply(DuplicateLoadout())

    def _select(self, line: Line) -> None:
        if line.kind == SPELL:
            self.document.choose_spell(self.hero.catalog.spells[line.name])

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.spell
        baseline = self.baseline.offer_choices([Choice(each.name, index) for index, each in enumerate(plan.loadouts)])
        comparison = Comparison(plan, hero, baseline)
        self.lead.show_say(comparison.summary())
        self.table.show_table(comparison.table())
        if plan.active != self._active:
            self._active = plan.active
            self.table.reveal_column(1 + plan.active)
        charted = comparison.charted() if self.overlay.isChecked() else [plan.active]
        loadouts = lasting_loadouts(plan)
        at_any_level = replace(loadouts, character=replace(loadouts.character, level=1))
        if lines := self._lines.answer(_lines, at_any_level, charted, spell):
            chart = level_chart(hero, spell, lines)
            self.chart.show_chart(chart._replace(y_label=f"{chart.y_label} of {spell.name}"))
        elif not self._lines.has_answered:
            self.chart.show_working()


class AnotherGame(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.game = Picker("Other game", self.control_changed, width=14)
        self.table = DataTable("The same character in two games", document.choose_spell)
        self.prose = ProseView("Working in both games")
        self.setLayout(
            column(row("The same character in", self.game, None), (Split(self.table, self.prose, (1, 1)), 1))
        )

    def refresh(self) -> None:
        here, plan = self.hero, self.plan
        self.game.show_choices(game_choices(but=here.catalog.game), self.game.value or here.rules.relative)
        there, dropped = convert(active_loadout_alone(plan), game=self.game.value)
        other = hero_in(there)
        self.table.show_table(other_games.two_games_table(here, other), self.document.spell)
        self.prose.show_prose(other_games.two_games_prose(here, other, self.document.spell, dropped))


class EveryRole(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Roles summary")
        self.level = Number("XL of every role", RANGES["level"], self.control_changed, value=14)
        kits = (other_games.NO_KIT, other_games.STARTING_KIT, other_games.THIS_KIT)
        self.kit = Picker("Kit", self.control_changed, choices_of(kits), width=12)
        self.growth = Picker(
            "Growth", self.control_changed, choices_of((other_games.TOP_SKILLS, other_games.STARTING_SKILLS)), width=16
        )
        self.table = DataTable("Every role against every spell")
        self._roles = Cache()
        self._shown: object = None
        controls = Flow(field("At XL", self.level), field("in", self.kit), field("with", self.growth))
        self.setLayout(column(self.lead, controls, (self.table, 1)))

    def refresh(self) -> None:
        hero, choices = self.hero, (self.level.value(), self.kit.value, self.growth.value)
        in_this_kit = bare_hero(hero).changed(worn=hero.build.worn, wielded=hero.build.wielded)
        table = self._roles.get(other_games.roles_table, in_this_kit, *choices)
        if table is not self._shown:
            self._shown = table
            self.table.show_table(table)
        rules = hero.rules.failure
        self.lead.say(f"{rules.headline} ({rules.unit.strip()}) of every spell for every role: lower is better.")
