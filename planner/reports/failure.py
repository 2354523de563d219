"""A spell's Fail or cost at each level."""

from collections.abc import Sequence

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.scales import EXPERT, SKILL_LEVELS
from planner.reports.chart import STEPS, Chart, Mark, Point, Series
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero


def by_level(hero: Hero, spell: Spell) -> list[Point]:
    """At each level at which the spell can be cast."""
    # A level never makes Fail or cost worse, so a stretch with equal ends is flat and need not be worked out.
    at_level = {level: _at_level(hero, spell, level) for level in (1, MAX_LEVEL)}
    stretches = [(1, MAX_LEVEL)]
    while stretches:
        low, high = stretches.pop()
        if at_level[low] == at_level[high]:
            at_level |= dict.fromkeys(range(low, high), at_level[low])
        elif high - low > 1:
            middle = (low + high) // 2
            at_level[middle] = _at_level(hero, spell, middle)
            stretches += [(low, middle), (middle, high)]
    return sorted((level, figure) for level, figure in at_level.items() if figure != CANNOT_CAST)


def _at_level(hero: Hero, spell: Spell, level: int) -> int:
    return hero.rules.failure.fail_or_cost(hero.changed(level=level), spell)


def skill_lines(hero: Hero, spell: Spell) -> list[Series]:
    """A line for each rank that this hero can reach."""
    rank = hero.trained(spell.school)
    ranks = range(min(max(hero.caps.get(spell.school, 0), rank), EXPERT) + 1)
    return [
        Series(
            SKILL_LEVELS[each].title(),
            by_level(hero.with_skill(spell.school, SKILL_LEVELS[each]), spell),
            STEPS,
            each == rank,
        )
        for each in ranks
    ]


def level_chart(hero: Hero, spell: Spell, lines: Sequence[Series]) -> Chart:
    rules = hero.rules.failure
    now, lines = rules.fail_or_cost(hero, spell), [line for line in lines if line.points]
    marks = [] if now == CANNOT_CAST else [Mark(hero.level, now, "you")]
    # A cost runs to thousands at low levels, which would flatten the part that matters.
    highest = max((y for line in lines for _, y in line.points), default=0)
    least_top = 1.2 * now if marks else 0
    top = 100 if rules.can_fail else max(min(6 * rules.best_possible(hero, spell), 1.2 * highest), least_top)
    title, never = f"{rules.column_title} of {spell.name} by level", "In this gear it is uncastable at every level."
    return Chart(title, "XL", rules.column_title, lines, rules.unit, top, marks=marks, empty=never)


def skill_chart(hero: Hero, spell: Spell) -> Job[Chart]:
    lines = skill_lines(hero, spell)
    yield
    return level_chart(hero, spell, lines)
