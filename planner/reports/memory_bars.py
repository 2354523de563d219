"""Each spell's memory as a bar along the game's turns."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from planner.advice.memory.forecast import Forecast
from planner.advice.memory.schedule import Course, Outcome
from planner.catalog.records import Spell
from planner.character.plan import Plan, StepAction
from planner.reports.memory import NO_SPELLS
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import counted, listed
from planner.rules.hero import Hero


class Phase(Enum):
    """The value is its name in the chart's key. Later ones are drawn over earlier ones."""

    LIKELY = "likely, if cast"
    PLANNED = "after planned steps"
    UNSURE = "unsure"
    REMEMBERED = "remembered"
    FADING = "fading"
    FORGOTTEN = "forgotten"


class StepKind(Enum):
    READING = auto()
    REINFORCING = auto()


class Stretch(NamedTuple):
    phase: Phase
    start: int
    end: int


class MemoryBar(NamedTuple):
    stretches: list[Stretch]
    steps: list[tuple[int, StepKind]]  # Those that will work, by turn.
    label: str
    tone: Tone = Tone.DIM

    @property
    def end(self) -> int:
        return max((stretch.end for stretch in self.stretches), default=0)


class Timeline(NamedTuple):
    now: int
    until: int
    bars: dict[str, MemoryBar]  # By spell, the first to be forgotten first.


def likely_end(forecast: Forecast, every: int) -> int | None:
    """In about how many turns it is as likely as not to be forgotten. None if that is past the forecast's end."""
    for before, after in pairwise(forecast.course):
        if after.likely <= 0:
            with_no_more_casts = min(before.turns + before.likely, after.turns)
            return (
                with_no_more_casts if after.turns - before.turns <= every else (with_no_more_casts + after.turns) // 2
            )
    return None


def _stretches(hero: Hero, course: Course) -> list[Stretch]:
    now, end = hero.build.turn, course.forgotten_on
    alone = min(course.turn_if_left_alone(0), end)
    fading_from = max(course.turn_if_left_alone(max(hero.rules.memory.warnings)), now)
    # Pairs of turns between which it is kept only by planned steps.
    edges = [alone, *(turn for lapse in course.lapses for turn in (lapse.start, lapse.end)), end]
    stretches = [
        *(Stretch(Phase.PLANNED, *pair) for pair in zip(edges[::2], edges[1::2], strict=True)),
        Stretch(Phase.UNSURE, end, course.turn_at(0, surely=True)),
        Stretch(Phase.REMEMBERED, now, alone),
        Stretch(Phase.FADING, fading_from, alone),
        *(
            Stretch(Phase.FORGOTTEN if each.is_certain else Phase.UNSURE, each.start, each.end)
            for each in course.lapses
        ),
    ]
    return [stretch for stretch in stretches if stretch.end > stretch.start]


def _label(course: Course, steps: Sequence[StepKind]) -> tuple[str, Tone]:
    first, last, now = course.forgotten_on, course.turn_at(0, surely=True), course.points[0].turn
    if course.lapses:
        lapse, again = course.lapses[0], ", and again later" if course.lapses[1:] else ""
        forgotten = "forgotten" if lapse.is_certain else "may be forgotten"
        since = "until" if lapse.start == now else f"from {lapse.start:,} to"
        return f"{forgotten} {since} {lapse.end:,}{again}", Tone.BAD
    if steps:
        readings = steps.count(StepKind.READING)
        done = [counted(readings, "reading")] if readings else []
        if readings < len(steps):
            done.append("reinforcing")
        return f"{'at least ' if last > first else ''}{first:,} after {listed(done)}", Tone.DIM
    if last <= now:
        return "forgotten", Tone.BAD
    if first <= now:
        return f"between now and {last:,}", Tone.WARN
    return f"{first:,}" if first == last else f"between {first:,} and {last:,}", Tone.DIM


def _bar(hero: Hero, course: Course, steps: list[tuple[int, StepKind]]) -> MemoryBar:
    return MemoryBar(_stretches(hero, course), steps, *_label(course, [kind for _, kind in steps]))


def _with_casting(bar: MemoryBar, now: int, until: int, every: int, forecast: Forecast) -> MemoryBar:
    """The forecast knows nothing of planned steps, so a bar that has any keeps their label."""
    turns = likely_end(forecast, every)
    end = until if turns is None else now + turns
    if end <= bar.end:
        return bar
    when = f"likely past {until:,}" if turns is None else f"about {round(end, -2):,}"
    label = bar.label if bar.steps else f"{when} if cast every {counted(every, 'turn')}"
    return bar._replace(stretches=[Stretch(Phase.LIKELY, now, end), *bar.stretches], label=label)


def timeline(
    plan: Plan,
    hero: Hero,
    courses: Mapping[str, Course],
    outcomes: Sequence[Outcome],
    until: int,
    forecasts: Mapping[str, Forecast],
) -> Timeline:
    now, bars = hero.build.turn, {}
    steps: dict[str, list[tuple[int, StepKind]]] = {}
    for step in (outcome.step for outcome in outcomes if not outcome.refusal):
        kind = StepKind.READING if step.action == StepAction.REREAD else StepKind.REINFORCING
        steps.setdefault(step.spell, []).append((step.turn, kind))
    for name in sorted(courses, key=lambda name: courses[name].points[0].low):
        bars[name] = _bar(hero, courses[name], steps.get(name, []))
        if name in forecasts and (every := plan.spells[name].cast_every):
            bars[name] = _with_casting(bars[name], now, until, every, forecasts[name])
    for_ever = MemoryBar([Stretch(Phase.REMEMBERED, now, until)], [], "never forgotten")
    return Timeline(now, until, bars | {name: for_ever for name in plan.spells if name not in courses})


def timeline_table(hero: Hero, timeline: Timeline) -> Table[Spell]:
    """The bars in words, which is what is read aloud and exported."""

    def label(spell: Spell) -> Cell:
        bar = timeline.bars[spell.name]
        return Cell(bar.label, tone=bar.tone, tip=bar.label)

    longest = max(timeline.bars, key=len, default="")
    columns: list[Column[Spell]] = [
        words_column("Spell", lambda spell: Cell(spell.name), longest),
        words_column("Forgotten on turn", label, "10,000", stretch=True),
    ]
    return Table("Memory timeline", columns, [hero.catalog.spells[name] for name in timeline.bars], NO_SPELLS)
