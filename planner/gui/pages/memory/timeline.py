"""When each spell is forgotten: the timeline, the list, and the chosen spell's memory."""

from functools import partial
from typing import NamedTuple

from planner.advice.jobs import Job
from planner.advice.memory.forecast import MAX_TURNS, Forecast, forecast, safe_interval
from planner.advice.memory.schedule import Course, follow
from planner.catalog.records import Spell
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.memory.entry import MemoryEntry
from planner.gui.pages.memory.schedule import Schedule
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Beside, Split, Tabs
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.labels import lead_line
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.prose_view import WORKING, ProseView
from planner.planning.trimmed import lasting_hero
from planner.reports import memory
from planner.reports.prose import Prose, notes
from planner.rules.hero import Hero

_CHART_POINTS = 80


class Outlook(NamedTuple):
    forecast: Forecast | None
    safe_interval: int | None


def _outlook(hero: Hero, spell: Spell, every: int | None, turns: int) -> Job[Outlook]:
    left = hero.build.spells[spell.name]
    course = (yield from forecast(hero, spell, left, every, turns, _CHART_POINTS)) if every else None
    return Outlook(course, (yield from safe_interval(hero, spell, left, turns)) if left <= turns else None)


class MemoryPanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.lead = lead_line("Next spell to go")
        self.until = Number(
            "Plan up to turn",
            (1, MAX_TURNS),
            self.control_changed,
            sample="1000000",
            value=50_000,
            tip="The last turn that forecasts and schedules must cover.",
        )
        self.until.setSingleStep(5_000)
        self.until.setKeyboardTracking(False)
        self.chart = ChartView("Memory timeline")
        self.table = DataTable("What to reread next", document.choose_spell)
        self.entry = MemoryEntry(document)
        self.prose = ProseView("The chosen spell's memory")
        self._outlook: Runner[Outlook] = self.runner(self.prose, self.chart)
        self.lists = Tabs(
            "Memory lists",
            {"What to reread next": lambda: self.table, "Schedule": partial(Schedule, document, self.last_turn)},
        )
        left = Split(self.chart, self.lists, (1, 1), stacked=True)
        right = Beside(self.entry, self.prose)
        self.setLayout(
            column(
                Card(
                    "",
                    row((self.lead, 1), "Plan up to turn", self.until),
                    (Split(left, right, (2, 1), narrow=(2, 1)), 1),
                )
            )
        )

    def reset_controls(self) -> None:
        self.until.show_value(1)  # The refresh that follows moves it ahead of the new hero's turn.

    def last_turn(self) -> int:
        return self.until.value()

    def _keep_horizon_ahead(self) -> None:
        turn = self.hero.build.turn
        if self.until.maximum() != turn + MAX_TURNS:
            self.until.show_limits(1, turn + MAX_TURNS)
        if self.until.value() <= turn and not self.until.hasFocus():
            self.until.show_value((turn // 10_000 + 5) * 10_000)

    def _chosen(self, spell: Spell, course: Course | None) -> tuple[Prose, Forecast | None] | None:
        """None while the last forecast is to stay in view."""
        hero, until = self.hero, max(self.until.value(), self.hero.build.turn)
        prose = memory.spell_memory_prose(hero, course)
        if not course or hero.build.spells[spell.name] <= 0 or not hero.rules.memory.gains(hero, spell):
            self._outlook.cancel()
            return prose + notes(["Casting it adds no memory." * bool(course)]), None
        every, turns = self.plan.spells[spell.name].cast_every, until - hero.build.turn
        caster = lasting_hero(hero).changed(turn=hero.build.turn, spells={spell.name: hero.build.spells[spell.name]})
        outlook = self._outlook.answer(_outlook, caster, spell, every, turns)
        if outlook is None:
            return None if self._outlook.has_answered else (prose + WORKING, None)
        return prose + memory.forecast_prose(hero, spell, until, every, *outlook), outlook.forecast

    def refresh(self) -> None:
        plan, hero = self.plan, self.hero
        self._keep_horizon_ahead()
        courses, _ = follow(plan, hero)
        spell = self.document.known_spell
        self.lead.show_say(memory.next_to_go(hero, courses))
        self.table.show_table(memory.memory_table(plan, hero, courses), spell)
        chosen = self._chosen(spell, courses.get(spell.name)) if spell else ([], None)
        if chosen is None:
            return
        prose, course = chosen
        self.prose.show_prose(prose + notes(hero.rules.memory.notes))
        self.chart.show_chart(memory.timeline(hero, courses, spell.name if spell else "", course))
