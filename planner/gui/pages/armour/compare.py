"""Loadouts side by side."""

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Split
from planner.gui.widgets.inputs import button, tick
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import Flow, column, field
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.pinned_table import PinnedTable
from planner.planning.actions.loadouts import DuplicateLoadout
from planner.planning.present import hero_in
from planner.planning.trimmed import lasting_loadouts
from planner.reports.chart import Series
from planner.reports.compare import Comparison, Line, LineKind
from planner.reports.failure import level_chart
from planner.reports.offer import Choice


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
        self.setLayout(column(Card("", self.lead, controls, (Split(self.table, self.chart, (2, 1), stacked=True), 1))))

    def _add(self) -> None:
        self.document.apply(DuplicateLoadout())

    def _select(self, line: Line) -> None:
        if line.kind == LineKind.SPELL:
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
