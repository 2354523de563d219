"""Changes of Fail or cost, in words."""

from collections.abc import Iterable

from planner.advice.casting.effects_on_spells import Shift
from planner.reports.unidentified import fail_move, fail_range_text
from planner.reports.wording import listed
from planner.rules.hero import Hero


def shift_text(hero: Hero, shift: Shift) -> str:
    """As in "from 86% to 3%"."""
    return f"from {fail_range_text(hero, shift.before)} to {fail_range_text(hero, shift.after)}"


def shifts_text(hero: Hero, shifts: Iterable[Shift], most: int = 2) -> str:
    """As in "identify 86 → 3% and knock 20 → 0%"."""
    return listed((f"{each.spell} {fail_move(hero, each.before, each.after)}" for each in shifts), most)
