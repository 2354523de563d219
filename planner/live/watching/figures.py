"""The Fail of the known spells in the game's own gear, and how it has changed."""

from planner.advice.unidentified import Bounds, Ranges
from planner.character.plan import Plan
from planner.planning.present import hero_in_game
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import listed
from planner.rules.hero import Hero

Figures = dict[str, Bounds]
_MOST_NAMED = 3
_ARROW = "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}"


def figures_in(plan: Plan) -> Figures:
    """Fail, or the cost where the game's menu shows that."""
    ranges = Ranges(hero_in_game(plan))
    return {name: ranges.fail_or_cost(ranges.hero.catalog.spells[name]) for name in plan.spells}


def changed_spells(before: Figures, after: Figures) -> list[str]:
    """The largest change first."""
    names = [name for name in after if before.get(name, after[name]) != after[name]]
    return sorted(names, key=lambda name: -abs(after[name].most - before[name].most))


def changes_text(hero: Hero, names: list[str], before: Figures, after: Figures) -> str:
    """Such as "identify 92% → 86% and sleep 10% → 4%"."""
    changes = (
        f"{name} {fail_range_text(hero, before[name])}{_ARROW}{fail_range_text(hero, after[name])}" for name in names
    )
    return listed(changes, _MOST_NAMED)
