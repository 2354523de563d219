"""A status line that leaves every guess as it was, and so needs no solving."""

from msgspec.structs import replace

from planner.character.build import RANGES
from planner.character.plan import Plan
from planner.game_text.screens.seen import Screens

# These change on most turns, and no guess depends on them.
_TICKING = ("turn", "hp", "max_hp", "pw", "max_pw")


def ticked(plan: Plan, screens: Screens) -> Plan | None:
    """The quick way for a status line that changes only the turn, HP or Pw. None for any other screens."""
    shown, notes, character = plan.shown, plan.worked_out, plan.character
    if (
        not (shown and notes)
        or screens.earlier
        or screens.entries
        or screens.spells
        or screens.skills
        or screens.descriptions
        or screens.spirits is not None
    ):
        return None
    ticks = {key: value for key, value in screens.numbers.items() if key in _TICKING}
    steady = screens.numbers.items() - ticks.items()
    is_steady = (
        steady <= shown.numbers.items()
        and ticks.keys() <= shown.numbers.keys()
        and screens.attributes.items() <= shown.attributes.items()
        and screens.title in (None, shown.title)
        and screens.alignment in (None, shown.alignment)
        and screens.polymorphed == shown.polymorphed
        and (screens.states is None or tuple(sorted(screens.states)) == shown.states)
        and screens.properties.items() <= shown.properties.items()
        and screens.signs.issubset(shown.signs)
        and not screens.base_attributes
        and "nutrition" not in shown.numbers
    )
    is_unedited = all(
        getattr(character, key) == getattr(notes.hero, key)
        for key in ("level", "attributes", "conditions", "nutrition", "burden")
    )
    if not (is_steady and is_unedited) or any(not RANGES[key][0] <= ticks[key] <= RANGES[key][1] for key in ticks):
        return None
    if ticks.get("turn", shown.turn or 0) < (shown.turn or 0):
        return plan
    return replace(
        plan,
        character=replace(character, **ticks),
        shown=replace(shown, numbers=shown.numbers | ticks),
        worked_out=replace(notes, hero=replace(notes.hero, **ticks)),
    )
