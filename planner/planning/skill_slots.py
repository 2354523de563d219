"""The levels at which a hero has the slots for a planned order of skills."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from planner.character.build import MAX_LEVEL
from planner.character.plan import BuildPath
from planner.character.scales import RANKS
from planner.rules.hero import Hero

_UNARMED_AND_MOUNTED = ["bare-handed combat", "martial arts", "two-weapon combat", "riding"]


class TimedStep(NamedTuple):
    skill: str
    rank: int
    slots: int
    level: int | None  # The first at which the slots are there; None if they never are.


def level_with_slots(hero: Hero, free_slots: int) -> Callable[[int], int | None]:
    """From a number of slots to the first level at which the hero has had that many to spend, from now on."""
    earned = hero.rules.skills.slots_earned
    levels = range(hero.level, MAX_LEVEL + 1)
    totals = [free_slots + earned(hero.changed(level=level)) - earned(hero) for level in levels]

    def level_with(slots: int) -> int | None:
        place = bisect_left(totals, slots)
        return levels[place] if place < len(levels) else None

    return level_with


def slots_in_hand(hero: Hero, path: BuildPath) -> int:
    return max(hero.rules.skills.slots_free(hero) + path.extra_slots, 0)


def timed_steps(hero: Hero, path: BuildPath) -> list[TimedStep]:
    """The steps that the hero has still to take, with any rank that they skip, and none beyond a cap.

    The slots that are kept for weapons are the first to be earned, and pay for the first steps in weapon skills.
    """
    if not path.steps:
        return []
    level_with = level_with_slots(hero, slots_in_hand(hero, path))
    reached: dict[str, int] = {}
    steps, on_schools, on_weapons = [], 0, 0
    for skill, target in ((step.skill, RANKS[step.rank]) for step in path.steps):
        for rank in range(reached.get(skill, hero.trained(skill)) + 1, min(target, hero.cap(skill) or 0) + 1):
            slots, is_school = hero.rules.skills.slots_for(hero, skill, rank), skill in hero.catalog.schools
            if is_school:
                on_schools += slots
            else:
                on_weapons += slots
            is_kept_for = not is_school and on_weapons <= path.kept_slots
            needed = on_weapons if is_kept_for else on_schools + max(on_weapons, path.kept_slots)
            steps.append(TimedStep(skill, rank, slots, level_with(needed)))
            reached[skill] = rank
    return steps


def skills_to_advance(hero: Hero, path: BuildPath) -> dict[str, int]:
    """Each skill that can go beyond what is planned for it, with the rank that would come next."""
    planned = {step.skill: step.rank for step in timed_steps(hero, path)}
    # Where the tables give a game's own names and caps for these, they are among the hero's caps.
    untabled = [] if "bare handed combat" in hero.caps or "martial arts" in hero.caps else _UNARMED_AND_MOUNTED
    skills = dict.fromkeys([*hero.catalog.schools, *hero.caps, *hero.build.skills, *untabled])
    following = {skill: planned.get(skill, hero.trained(skill)) + 1 for skill in skills}
    return {skill: rank for skill, rank in following.items() if rank <= (hero.cap(skill) or 0)}
