"""Planned rereads and Reinforce memory: what they do, and the fewest that keep every spell."""

from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.plan import MAX_STEPS, Book, Plan, Step, StepAction
from planner.planning.present import lasts_for_ever, memory_left
from planner.rules import books
from planner.rules.books import ReadResult
from planner.rules.hero import Hero

# A schedule leaves this many turns in hand, unless that would cost a reading.
MARGIN = 200


class MemoryOnTurn(NamedTuple):
    """On that turn, between `low` and `high` turns of memory are left."""

    turn: int
    low: int
    high: int


class Outcome(NamedTuple):
    """Whether a scheduled step will work."""

    step: Step
    refusal: str | None
    remark: str
    readings_left: int
    risk: float = 0  # The chance that its reading fails.


class Lapse(NamedTuple):
    """A time for which a spell lies forgotten, or may do, before a planned step brings it back."""

    start: int
    end: int
    is_certain: bool


class _Reread(NamedTuple):
    success: books.ReadOutcome | None
    refreshes: float
    fails: float


class Course:
    """One spell's memory through time, and its books, as steps are taken."""

    def __init__(self, hero: Hero, plan: Plan, spell: Spell) -> None:
        self.hero, self.spell = hero, spell
        self._readings: dict[tuple[Book, int], _Reread] = {}
        self.points = [MemoryOnTurn(hero.build.turn, *memory_left(hero, spell, plan.spells[spell.name]))]
        self.lapses: list[Lapse] = []
        self.books = [book for book in plan.books if book.spell == spell.name]
        # For each book. They are kept up as it wears, since a long schedule asks for them at every step.
        self._readings_left = [hero.rules.books.readings_left(book) for book in self.books]
        self._chances = [self._refresh_chance(book) for book in self.books]

    def turn_at(self, memory: int, *, surely: bool = False) -> int:
        """When memory may have fallen to so many turns, or surely has."""
        last = self.points[-1]
        left = last.high if surely else last.low
        return self.hero.rules.memory.turn_when_lost(self.hero, last.turn, left - memory)

    def turn_if_left_alone(self, memory: int, *, surely: bool = False) -> int:
        """As `turn_at`, were no step taken."""
        now = self.points[0]
        return self.hero.rules.memory.turn_when_lost(self.hero, now.turn, (now.high if surely else now.low) - memory)

    @property
    def forgotten_on(self) -> int:
        return self.turn_at(0)

    @property
    def readings_left(self) -> int:
        return sum(self._readings_left)

    def at(self, turn: int) -> MemoryOnTurn:
        last = self.points[-1]
        lost = self.hero.rules.memory.lost(self.hero, last.turn, turn)
        return MemoryOnTurn(turn, max(last.low - lost, 0), max(last.high - lost, 0))

    def _jump(self, before: MemoryOnTurn, low: int, high: int) -> None:
        if self.forgotten_on < before.turn:
            start = max(self.forgotten_on, self.points[-1].turn)
            self.lapses.append(Lapse(start, before.turn, self.at(start).high == 0))
            self.points.append(self.at(start))
        self.points += [before, MemoryOnTurn(before.turn, low, high)]

    def _read(self, book: Book, memory: int) -> _Reread:
        if (book, memory) not in self._readings:
            outcomes = self.hero.rules.books.read(books.Study(self.hero, self.spell, book, memory, reread=True))
            self._readings[book, memory] = _Reread(
                next((outcome for outcome in outcomes.outcomes if outcome.result == ReadResult.REFRESHED), None),
                outcomes.chance_that(lambda outcome: outcome.result == ReadResult.REFRESHED),
                outcomes.chance_that(lambda outcome: outcome.result == ReadResult.FAILED),
            )
        return self._readings[book, memory]

    def _refresh_chance(self, book: Book) -> float:
        return self._read(replace(book, times_read=0), 1).refreshes if self.hero.rules.books.readings_left(book) else 0

    def best_book(self) -> Book | None:
        """The likeliest to refresh the spell, if any can."""
        best = max(self._chances, default=0)
        return self.books[self._chances.index(best)] if best else None

    def _wear(self, book: Book, worn: Book) -> None:
        index = self.books.index(book)
        self.books[index], self._chances[index] = worn, self._refresh_chance(worn)
        self._readings_left[index] = self.hero.rules.books.readings_left(worn)

    def risk_of_rereading(self, turn: int) -> float:
        book = self.best_book()
        return self._read(book, self.at(turn).low).fails if book else 0

    def reread(self, turn: int) -> tuple[str | None, str]:
        """Why the game would refuse, and a remark on a reading that it allows."""
        rules, before, book = self.hero.rules.books, self.at(turn), self.best_book()
        if book is None:
            return "no book that you can read has a reading left" if self.books else "you do not own its book", ""
        success, _, risk = self._read(book, before.low)
        if success is None:
            return f"too early: rereading opens on turn {self.turn_at(rules.refreshes_at):,}", ""
        remarks = [f"the reading has a {risk:.0%} chance to fail"] if risk else []
        if book.study and rules.has_long_study:
            remarks.append(f"type {book.study} before the read command, for long study")
        high = rules.refreshed_by(self.hero, self.spell, book, before.high)
        if before.high > rules.refreshes_at and not rules.offers_reread:
            remarks.append(f"it may be too early: if so, try every {rules.refreshes_at:,} turns until it works")
            high = (
                rules.refreshed_by(self.hero, self.spell, book, rules.refreshes_at) + before.high - rules.refreshes_at
            )
        self._wear(book, success.book)
        self._jump(before, success.memory, high)
        return None, "; ".join(remarks)

    def reinforce(self, turn: int, ready_on: int) -> tuple[str | None, str]:
        technique, before = self.hero.rules.memory.reinforcing(self.hero), self.at(turn)
        if technique is None:
            return "you do not have that technique", ""
        if before.high == 0:
            return "the spell is forgotten by then", ""
        if before.low > technique.works_at:
            return f"too early: it works from turn {self.turn_at(technique.works_at):,}", ""
        if before.low == 0 or before.high > technique.works_at:
            return f"it needs 1 to {technique.works_at:,} turns of memory left, and you may have more or none", ""
        if turn < ready_on:
            return f"the technique may not be ready until turn {ready_on:,}", ""
        self._jump(before, before.low + technique.adds, before.high + technique.adds)
        return None, ""


def _courses(plan: Plan, hero: Hero) -> dict[str, Course]:
    # Confusion will have passed by the time of a reading.
    hero = hero.changed(conditions=tuple(name for name in hero.build.conditions if name != "confused"))
    spells = hero.catalog.spells
    forgettable = [name for name, recall in plan.spells.items() if not lasts_for_ever(hero, spells[name], recall)]
    return {name: Course(hero, plan, spells[name]) for name in forgettable}


def follow(plan: Plan, hero: Hero) -> tuple[dict[str, Course], list[Outcome]]:
    """Each spell that can be forgotten, with the plan's schedule played out. Readings are taken to succeed."""
    courses, outcomes = _courses(plan, hero), []
    technique, ready_on = hero.rules.memory.reinforcing(hero), 0
    for step in sorted(plan.schedule, key=lambda step: step.turn):
        course = courses.get(step.spell)
        refusal: str | None
        risk = 0.0
        if course is None:
            refusal, remark = "you do not know the spell, or can never forget it", ""
        elif step.turn < hero.build.turn:
            refusal, remark = "that turn has passed", ""
        elif step.action == StepAction.REREAD:
            risk = course.risk_of_rereading(step.turn)
            refusal, remark = course.reread(step.turn)
        else:
            refusal, remark = course.reinforce(step.turn, ready_on)
            if technique and not refusal:
                ready_on = step.turn + technique.longest_wait
        outcomes.append(Outcome(step, refusal, remark, course.readings_left if course else 0, risk))
    return courses, outcomes


class Upkeep(NamedTuple):
    steps: tuple[Step, ...]
    lost: dict[str, int]  # Spells that cannot be kept, and the turn on which each goes.

    @property
    def readings(self) -> int:
        return sum(step.action == StepAction.REREAD for step in self.steps)


def keep_until(plan: Plan, hero: Hero, until: int) -> Job[Upkeep]:
    upkeeps = [(yield from _upkeep(plan, hero, until, MARGIN)), (yield from _upkeep(plan, hero, until, 1))]
    return min(upkeeps, key=lambda upkeep: (len(upkeep.lost), upkeep.readings))


def _upkeep(plan: Plan, hero: Hero, until: int, margin: int) -> Job[Upkeep]:
    """Earliest deadline first: Reinforce memory as soon as it works, and otherwise a reading as late as is safe."""
    courses, steps, lost = _courses(plan, hero), list[Step](), {}
    technique, ready_on = hero.rules.memory.reinforcing(hero), hero.build.turn
    while due := [course for course in courses.values() if course.forgotten_on <= until]:
        yield
        course = min(due, key=lambda each: (each.forgotten_on, each.readings_left))
        name, earliest = course.spell.name, course.points[-1].turn
        if technique and len(steps) < MAX_STEPS:
            turn = max(ready_on, earliest, course.turn_at(technique.works_at, surely=True))
            next_ready = turn + technique.longest_wait
            # A spell with no book has only the technique, so one that has a book gives way to it.
            takes_anothers_chance = course.best_book() and any(
                turn < other.forgotten_on <= next_ready and not other.best_book() for other in due
            )
            if not takes_anothers_chance and not course.reinforce(turn, ready_on)[0]:
                steps.append(Step(turn, name, StepAction.REINFORCE))
                ready_on = next_ready
                continue
        turn = max(course.forgotten_on - margin, earliest)
        if len(steps) < MAX_STEPS and not course.reread(turn)[0]:
            steps.append(Step(turn, name, StepAction.REREAD))
        else:
            lost[name] = course.forgotten_on
            del courses[name]
    return Upkeep(tuple(sorted(steps, key=lambda step: step.turn)), lost)
