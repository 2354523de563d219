"""The chance of forgetting a spell that is cast at a steady pace.

It is exact to 0.0001 (`chances`), but for long forecasts in games that roll for what a cast adds. Those are within
0.001 (`leaps`).
"""

from typing import NamedTuple

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.build import FOREVER
from planner.rules.hero import Hero

MAX_TURNS = 1_000_000
SAFE = 0.01
_STEPS_BETWEEN_CHECKS = 12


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

    # This loads numpy, which start-up must not pay for.
    from planner.advice.memory.steady_casting import SteadyCasting, as_one_gain

    def lost_by(later: int) -> int:
        return rules.lost(hero, now, now + later)

    gain, tries = as_one_gain(gains), turns // every
    casting = SteadyCasting(memory, gain, success, every, lost_by, rules.rest_every(hero) or 1)
    chances, between_moments = casting.chances, max(tries // max(moments, 1), 1)

    def moment(later: int) -> Moment:
        return Moment(later, *chances.quantiles(0.1, 0.5, 0.9))

    def result(last: Moment) -> Forecast:
        # Rounding clears the arithmetic's own noise from a chance that is truly 0.
        return Forecast(min(max(0.0, round(chances.forgotten, 10)), 1.0), [*course, last])

    steps, last_checked = 0, course[0]
    while (left := tries - casting.tries_made) > 0:
        yield from casting.advance(between_moments, left)
        steps, elapsed = steps + 1, casting.tries_made * every
        if casting.is_surely_forgotten:
            return Forecast(1.0, [*course, Moment(elapsed, 0, 0, 0)])
        if moments and elapsed - course[-1].turns >= between_moments * every:
            course.append(moment(elapsed))
        if steps % _STEPS_BETWEEN_CHECKS == 0 and casting.is_safe_for(left):
            # The chance is settled. The course is too, once it has stopped moving.
            checked = moment(turns)
            if not moments or checked == last_checked:
                return result(checked)
            last_checked = checked
    chances.lose(lost_by(turns) - lost_by(tries * every))
    return result(moment(turns))


def safe_interval(hero: Hero, spell: Spell, memory: int, turns: int) -> Job[int | None]:
    """The longest interval between tries that keeps the chance of forgetting within SAFE, if any does."""
    safe, unsafe = 0, max(memory, 1)
    while unsafe - safe > 1:
        middle = (safe + unsafe) // 2
        risk = yield from forecast(hero, spell, memory, middle, turns)
        safe, unsafe = (middle, unsafe) if risk.p_forgotten <= SAFE else (safe, middle)
    return safe or None
