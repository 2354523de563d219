"""What a plan's path comes to: each wanted spell's Fail or cost at every level, and max Pw and HP."""

from itertools import accumulate
from typing import NamedTuple

from planner.advice.casting.prices import casts_left
from planner.advice.jobs import Job
from planner.advice.path.order import best_order
from planner.advice.unidentified import Assume, fail_assuming
from planner.catalog.records import Spell
from planner.character.plan import BuildPath, Plan, SkillStep
from planner.character.scales import SKILL_LEVELS
from planner.planning.future import Future
from planner.planning.skill_slots import slots_in_hand
from planner.rules.chance import Distribution
from planner.rules.growth import Maximum
from planner.rules.hero import Hero

# The band leaves out one game in twenty at each end.
BAND_TAIL = 0.05


class LikelyRange(NamedTuple):
    low: int
    likely: int
    high: int


class SpellOutlook(NamedTuple):
    spell: Spell
    figures: dict[int, int]  # Fail or cost, by level.
    reliable: frozenset[int]
    affordable: frozenset[int]  # Of the reliable levels, those at which a rested hero can pay for a cast.

    @property
    def ready_at(self) -> int | None:
        return min(self.affordable, default=None)


class Outlook(NamedTuple):
    plan: Plan
    future: Future
    heroes: dict[int, Hero]
    spells: list[SpellOutlook]
    bands: dict[Maximum, dict[int, LikelyRange]]


def spells_to_plan(plan: Plan, hero: Hero) -> list[Spell]:
    """The wanted spells, or until there are any the known ones; the easiest first."""
    spells = [hero.catalog.spells[name] for name in plan.path.wanted or plan.spells]
    return sorted(spells, key=lambda spell: (spell.level, spell.name))


def reliable_limit(path: BuildPath, hero: Hero, spell: Spell) -> int:
    """The highest Fail or cost at which the player calls this spell reliable."""
    failure = hero.rules.failure
    return (
        path.max_fail if failure.can_fail else failure.best_possible(hero, spell) * (100 + path.max_extra_cost) // 100
    )


def is_reliable(path: BuildPath, hero: Hero, spell: Spell) -> bool:
    """An unidentified piece counts as the worst that it can be."""
    return fail_assuming(hero, spell, Assume.WORST) <= reliable_limit(path, hero, spell)


def can_pay(hero: Hero, spell: Spell) -> bool:
    """For one cast, however the Amulet rolls."""
    return casts_left(hero, hero.rules.casting.price(hero, spell))[0] > 0


def _band(chances: Distribution[int], likely: int) -> LikelyRange:
    values, shares = zip(*sorted(chances), strict=True)
    rising = list(zip(values, accumulate(shares), strict=True))
    low = next(value for value, below in rising if below > BAND_TAIL)
    return LikelyRange(low, likely, next(value for value, below in rising if below >= 1 - BAND_TAIL))


def outlook_of(plan: Plan) -> Job[Outlook]:
    future = Future(plan)
    heroes = {level: future.hero_at(level) for level in future.levels}
    spells = []
    for spell in spells_to_plan(plan, future.now):
        figures, reliable, affordable = {}, set(), set()
        for level, hero in heroes.items():
            yield
            figures[level] = fail_assuming(hero, spell, Assume.WORST)
            if figures[level] <= reliable_limit(plan.path, hero, spell):
                reliable.add(level)
                if can_pay(hero, spell):
                    affordable.add(level)
        spells.append(SpellOutlook(spell, figures, frozenset(reliable), frozenset(affordable)))
    bands: dict[Maximum, dict[int, LikelyRange]] = {maximum: {} for maximum in Maximum}
    for maximum, by_level in bands.items():
        for level, chances in future.distributions(maximum):
            by_level[level] = _band(chances, future.likely(level, maximum))
            yield
    return Outlook(plan, future, heroes, spells, bands)


def best_steps(plan: Plan) -> Job[tuple[SkillStep, ...]]:
    """The best order of schools, after any steps in other skills that the player has planned."""
    future, path = Future(plan), plan.path
    hero = future.now
    others = [step for step in future.steps if step.skill not in hero.catalog.schools]
    set_aside = max(path.kept_slots, sum(step.slots for step in others))
    order = yield from best_order(
        future.stage_heroes,
        spells_to_plan(plan, hero),
        lambda then, spell: is_reliable(path, then, spell),
        slots_in_hand(hero, path) - set_aside,
    )
    return tuple(SkillStep(step.skill, SKILL_LEVELS[step.rank]) for step in (*others, *order.steps))
