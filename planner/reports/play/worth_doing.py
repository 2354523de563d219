"""The few things most worth doing. To suggest a new kind of thing, add its function to one of the two lists."""

from collections.abc import Callable, Iterable

from planner.advice.jobs import Job
from planner.character.plan import Plan
from planner.reports.play import casting_tips, memory_tips, pw_tips
from planner.reports.play.tips import Tip
from planner.reports.prose import Suggestion
from planner.rules.hero import Hero

MOST_SHOWN = 5

# These are asked after every change, so each must take well under a millisecond.
SOURCES: list[Callable[[Plan, Hero], Iterable[Tip]]] = [
    memory_tips.forgetting,
    memory_tips.unread_books,
    pw_tips.short_of_pw,
]
# These run in the background, on what `lasting_with_spells` leaves, so a change of HP or turn costs nothing.
SLOW_SOURCES: list[Callable[[Plan, Hero], Job[list[Tip]]]] = [
    casting_tips.unidentified_gear,
    casting_tips.next_skill,
    casting_tips.better_gear,
]


def slow_tips(plan: Plan, hero: Hero) -> Job[list[Tip]]:
    tips: list[Tip] = []
    for source in SLOW_SOURCES:
        tips += yield from source(plan, hero)
    return tips


def worth_doing(plan: Plan, hero: Hero, slow: Iterable[Tip], most: int = MOST_SHOWN) -> list[Suggestion]:
    if plan.awaits_spell_menu and not plan.spells:
        return []  # Armour that looks harmless may ruin the spells that the game has not shown.
    tips = [*(tip for source in SOURCES for tip in source(plan, hero)), *slow]
    return [tip.suggestion for tip in sorted(tips, key=lambda tip: tip.urgency)[:most]]
