"""The chance of forgetting a spell that is cast at a steady pace.

The chance of each memory figure is carried through every try, in a dense array. The error, from trimming
its far tails and from stopping once the rest cannot matter, is below 0.00001.
"""

from __future__ import annotations

from math import exp, expm1, gcd
from typing import TYPE_CHECKING, NamedTuple

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.build import FOREVER
from planner.rules.hero import Hero
from planner.rules.memory import Gain

if TYPE_CHECKING:
    from planner.advice.memory.memory_mass import MemoryMass

MAX_TURNS = 1_000_000
SAFE = 0.01
_NEGLIGIBLE = 1e-6


class Moment(NamedTuple):
    """Memory after so many turns: an unlucky tenth have less than `low`, a lucky tenth more than `high`."""

    turns: int
    low: int
    likely: int
    high: int


class Forecast(NamedTuple):
    p_forgotten: float
    course: list[Moment]


def forecast(hero: Hero, spell: Spell, memory: int, every: int, turns: int, moments: int = 0) -> Job[Forecast]:
    """A try after each `every` turns, with Pw and food enough. The course has about `moments` points."""
    rules, now = hero.rules.memory, hero.build.turn
    course = [Moment(0, memory, memory, memory)]
    if memory == FOREVER or (memory > 0 and not rules.decays(hero, spell)):
        return Forecast(0.0, course)
    success, gains = hero.rules.casting.success_chance(hero, spell), rules.gains(hero, spell)
    if not gains or success <= 0 or memory <= 0:
        end = min(rules.turn_when_lost(hero, now, memory) - now, turns)
        left = max(memory - rules.lost(hero, now, now + end), 0)
        return Forecast(float(left == 0), [*course, Moment(end, left, left, left)])

    from planner.advice.memory.memory_mass import MemoryMass  # It loads numpy, which start-up must not pay for.

    # Where every figure is a multiple of one unit, the array needs one cell for each unit.
    fixed = all(gain.least == gain.most for gain in gains) and not rules.rest_every(hero)
    unit = gcd(every, turns, *(figure for gain in gains for figure in gain)) if fixed else 1
    mass = MemoryMass(memory, unit)
    tries = turns // every
    decay = _ruin_decay(every, success, gains)
    for done in range(1, tries + 1):
        mass.fall(rules.lost(hero, now + (done - 1) * every, now + done * every))
        if mass.is_gone:
            return Forecast(1.0, [*course, Moment(done * every, 0, 0, 0)])
        mass.attempt(success, gains)
        if moments and done % max(tries // moments, 1) == 0:
            course.append(Moment(done * every, *mass.quantiles(0.1, 0.5, 0.9)))
        if done % 4 == 0:
            mass.trim()
            if not moments and done % 64 == 0 and _is_safe(mass, decay, every, tries - done, gains):
                return Forecast(mass.forgotten, course)
        yield
    mass.fall(rules.lost(hero, now + tries * every, now + turns))
    return Forecast(min(mass.forgotten, 1.0), [*course, Moment(turns, *mass.quantiles(0.1, 0.5, 0.9))])


def _ruin_decay(every: int, success: float, gains: tuple[Gain, ...]) -> float:
    """The largest rate r for which exp(−r × memory) does not grow on average; 0 where memory drifts down."""

    def growth(rate: float) -> float:
        gained = 1.0
        for least, most, _ in gains:
            width = most - least + 1
            gained *= exp(-rate * least) * expm1(-rate * width) / expm1(-rate) / width
        return exp(rate * every) * (1 - success + success * gained)

    low, high = 0.0, min(1.0, 200 / every)
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if growth(middle) <= 1 else (low, middle)
    return low


def _is_safe(mass: MemoryMass, decay: float, every: int, tries: int, gains: tuple[Gain, ...]) -> bool:
    """Lundberg's bound on ever falling to 0, with a term for each time that the cap may hold memory back."""
    cap = min(gain.cap for gain in gains)
    return exp(decay * every) * (mass.mean_decay(decay) + tries * exp(-decay * cap)) < _NEGLIGIBLE


def safe_interval(hero: Hero, spell: Spell, memory: int, turns: int) -> Job[int | None]:
    """The longest interval between tries that keeps the chance of forgetting within SAFE, if any does."""
    safe, unsafe = 0, max(memory, 1)
    while unsafe - safe > 1:
        middle = (safe + unsafe) // 2
        risk = yield from forecast(hero, spell, memory, middle, turns)
        safe, unsafe = (middle, unsafe) if risk.p_forgotten <= SAFE else (safe, middle)
    return safe or None
