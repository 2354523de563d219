"""When each spell is forgotten: the timeline, the chosen spell's memory, and the schedule."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from planner.advice.jobs import Job
from planner.advice.memory.forecast import MAX_TURNS, Forecast, forecast, safe_interval
from planner.advice.memory.schedule import Course, follow
from planner.catalog.records import Spell
from planner.gui.charts.chart_view import ChartView
from planner.gui.document.document import Document
from planner.gui.document.runner import Runner
from planner.gui.document.view import Panel
from planner.gui.pages.memory.bars import MemoryBars, TimelineKey
from planner.gui.pages.memory.entry import MemoryEntry
from planner.gui.pages.memory.schedule import Schedule
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import Number
from planner.gui.widgets.layouts import Flow, boxed, column, field
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.remark import Remark
from planner.gui.widgets.theme import em
from planner.planning.trimmed import lasting_hero
from planner.reports import memory
from planner.reports.memory_bars import timeline
from planner.reports.tones import Tone
from planner.reports.wording import capitalised
from planner.rules.hero import Hero

_CHART_POINTS = 80


def _forecasts(hero: Hero, paces: dict[str, int], turns: int) -> Job[dict[str, Forecast]]:
    found = {}
    for name, every in paces.items():
        spell, left = hero.catalog.spells[name], hero.build.spells[name]
        found[name] = yield from forecast(hero, spell, left, every, turns, _CHART_POINTS)
    return found


def _safe_pace(hero: Hero, spell: Spell, turns: int) -> Job[tuple[int | None]]:
    """In a tuple, since a runner's None means that it is still working."""
    left = hero.build.spells[spell.name]
    return ((yield from safe_interval(hero, spell, left, turns)) if left <= turns else None,)


def _casting_helps(hero: Hero, name: str) -> bool:
    return hero.build.spells[name] > 0 and bool(hero.rules.memory.gains(hero, hero.catalog.spells[name]))


class TimelinePanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        tip = "The last turn that the timeline, forecasts and schedule cover."
        self.until = Number("Plan to turn", (1, MAX_TURNS), self.control_changed, sample="1000000", tip=tip)
        self.until.setSingleStep(5_000)
        self.until.setKeyboardTracking(False)
        self.schedule = Schedule(document, self._last_turn)
        self.tools = Flow(field("Plan to turn", self.until), self.schedule.keep)

        self.lead = Remark("Next spell to go", lead=True)
        self.bars, self.key = MemoryBars(document.choose_spell), TimelineKey()
        self.table = DataTable("What to reread next", document.choose_spell, snug=True)
        self.table.setMinimumHeight(self.table.natural_size(8).height())
        self._table_fold = Disclosure("Each spell's turns, as a table", lambda: self.table)
        self._table_fold.toggle.toggled.connect(self.control_changed)
        bars = Card("", self.lead, self.key, (self.bars, 1), self._table_fold)
        bars.body.addStretch(0)  # For what is left once the bars are as tall as they get.
        self._table_fold.toggle.toggled.connect(partial(bars.body.setStretchFactor, self._table_fold))

        self.name = Remark("Spell whose memory is shown", lead=True)
        self.left_alone, self.casting = Remark("The chosen spell's memory"), Remark("Keeping it by casting")
        self.entry = MemoryEntry(document)
        self.chart, self.milestones = ChartView("Memory of the spell"), ProseView("Warnings by turn", whole=True)
        self.chart.setMinimumHeight(em(16))
        details = boxed(column(self.milestones, self.chart))
        self._details_fold = Disclosure("Its warnings and course", lambda: details)
        self._details_fold.toggle.toggled.connect(self.control_changed)
        # It scrolls, so that choosing a spell with more to say does not move the bars from under the pointer.
        parts = (self.name, self.left_alone, self.entry, self.casting, self._details_fold)
        self._spell_card = Card("", *parts, None, scrolls=True)
        self._spell_card.setMinimumHeight(em(17))

        cards = CardLayout(
            down((bars, 10), (across((self._spell_card, 9), (self.schedule, 10)), 9)),
            wide=across((bars, 2), down((self._spell_card, 3), (self.schedule, 2))),
        )
        self.setLayout(column(cards))
        self._forecasts: Runner[dict[str, Forecast]] = self.runner(self.casting, self.chart)
        self._last_forecasts: dict[str, Forecast] = {}
        self._safe_pace: Runner[tuple[int | None]] = self.runner(self.casting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._table_fold.open_if_roomy(self)
        self._details_fold.open_if_roomy(self)

    def reset_controls(self) -> None:
        self.until.show_value(1)  # The refresh that follows moves it ahead of the new hero's turn.
        self._last_forecasts = {}

    def _last_turn(self) -> int:
        return max(self.until.value(), self.hero.build.turn + 1)

    def _keep_horizon_ahead(self, courses: dict[str, Course]) -> None:
        """By default it is well ahead, and past the turn on which the last spell would go."""
        turn = self.hero.build.turn
        if self.until.maximum() != turn + MAX_TURNS:
            self.until.show_limits(1, turn + MAX_TURNS)
        if self.until.value() <= turn and not self.until.hasFocus():
            last = max([turn + 30_000, *(course.turn_if_left_alone(0) for course in courses.values())])
            self.until.show_value((last // 10_000 + 1) * 10_000)

    def _caster(self, names: list[str]) -> Hero:
        """With nothing that would start a forecast again for no reason."""
        build = self.hero.build
        return lasting_hero(self.hero).changed(turn=build.turn, spells={name: build.spells[name] for name in names})

    def _update_forecasts(self, courses: dict[str, Course], turns: int) -> None:
        paces = {name: self.plan.spells[name].cast_every or 0 for name in courses}
        paces = {name: every for name, every in paces.items() if every and _casting_helps(self.hero, name)}
        if not paces:
            self._forecasts.cancel()
            self._last_forecasts = {}
        elif found := self._forecasts.answer(_forecasts, self._caster(list(paces)), paces, turns):
            self._last_forecasts = found

    def _show_casting(self, spell: Spell, course: Course | None, until: int) -> None:
        hero = self.hero
        if not course or not _casting_helps(hero, spell.name):
            self._safe_pace.cancel()
            adds_none = course and not hero.rules.memory.gains(hero, spell)
            self.casting.show_text("Casting it adds no memory." if adds_none else "", Tone.DIM)
            return
        safe = self._safe_pace.answer(_safe_pace, self._caster([spell.name]), spell, until - hero.build.turn)
        if safe and not self._forecasts.is_busy:
            every, risk = self.plan.spells[spell.name].cast_every, self._last_forecasts.get(spell.name)
            self.casting.show_text(memory.forecast_words(hero, spell, until, every, risk, safe[0]))
        elif not self._safe_pace.has_answered:
            self.casting.show_text("Working…", Tone.DIM)

    def _show_spell(self, spell: Spell, course: Course | None, until: int) -> None:
        self.name.show_text(capitalised(spell.name))
        self.left_alone.show_text(memory.outlook_if_left_alone(self.plan, self.hero, course))
        self._show_casting(spell, course, until)
        self._details_fold.setVisible(course is not None and course.turn_at(0, surely=True) > self.hero.build.turn)
        if course and self._details_fold.is_open:
            self.milestones.show_prose(milestones := memory.milestones_prose(self.hero, course))
            self.milestones.setVisible(bool(milestones))
            self.chart.show_chart(memory.course_chart(self.hero, course, self._last_forecasts.get(spell.name)))
            # Left alone, memory is one straight line, which says no more than its bar.
            self.chart.setVisible(bool(course.points[1:]) or spell.name in self._last_forecasts)

    def refresh(self) -> None:
        plan, hero, spell = self.plan, self.hero, self.document.known_spell
        courses, outcomes = self.schedule.followed.get(follow, plan, hero)
        self._keep_horizon_ahead(courses)
        until = self._last_turn()
        self._update_forecasts(courses, until - hero.build.turn)
        shown = timeline(plan, hero, courses, outcomes, until, self._last_forecasts)
        self.lead.show_text(memory.next_to_go(hero, courses))
        self.key.show_timeline(shown)
        self.bars.show_timeline(hero, shown, spell)
        for widget in (self._spell_card, self._table_fold, self.key, self.bars):
            widget.setVisible(spell is not None)
        if self._table_fold.is_open:
            self.table.show_table(memory.memory_table(plan, hero, courses), spell)
        if spell:
            self._show_spell(spell, courses.get(spell.name), until)
