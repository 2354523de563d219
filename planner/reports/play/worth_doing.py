"""The few things most worth doing. To suggest a new kind of thing, add its function to one of the two lists."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.character.plan import Plan
from planner.planning.trimmed import lasting_hero, lasting_loadouts
from planner.reports.play import casting_tips, memory_tips
from planner.reports.play.tips import Tip
from planner.reports.prose import Suggestion
from planner.rules.hero import Hero

MOST_SHOWN = 5

# These are asked after every change, so each must take well under a millisecond.
SOURCES: list[Callable[[Plan, Hero], Iterable[Tip]]] = [
    memory_tips.forgetting,
    memory_tips.unread_books,
]
# These run in the background, on what `lasting` leaves, and so not again when only HP, Pw or the turn changes.
SLOW_SOURCES: list[Callable[[Plan, Hero], Job[list[Tip]]]] = [
    casting_tips.unidentified_gear,
    casting_tips.next_skill,
    casting_tips.better_gear,
]


def lasting(plan: Plan, hero: Hero) -> tuple[Plan, Hero]:
    """The gear and the path, and a hero who knows the same spells, each as if just learned."""
    spells = dict.fromkeys(plan.spells, hero.rules.memory.learned)
    return replace(lasting_loadouts(plan), looks=plan.looks), lasting_hero(hero).changed(spells=spells)


def slow_tips(plan: Plan, hero: Hero) -> Job[list[Tip]]:
    tips: list[Tip] = []
    for source in SLOW_SOURCES:
        tips += yield from source(plan, hero)
    return tips


def worth_doing(plan: Plan, hero: Hero, slow: Iterable[Tip], most: int = MOST_SHOWN) -> list[Suggestion]:
    tips = [*(tip for source in SOURCES for tip in source(plan, hero)), *slow]
    return [tip.suggestion for tip in sorted(tips, key=lambda tip: tip.urgency)[:most]]
