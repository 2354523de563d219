"""What a change would do to the spells that the player knows or wants."""

from collections.abc import Iterable
from typing import NamedTuple

from planner.advice.unidentified import Bounds, Ranges
from planner.planning.present import known_and_wanted
from planner.rules.hero import Hero


class Shift(NamedTuple):
    """Of one spell's Fail or cost."""

    spell: str
    before: Bounds
    after: Bounds

    @property
    def change(self) -> int:
        """With any unidentified piece at its worst."""
        return self.after.most - self.before.most


class SpellsOfInterest:
    def __init__(self, hero: Hero, wanted: Iterable[str]) -> None:
        ranges = Ranges(hero)
        self.spells = known_and_wanted(hero, wanted)
        self._before = [ranges.fail_or_cost(spell) for spell in self.spells]

    def shifts(self, other: Hero) -> list[Shift]:
        """Those that move, the most improved first."""
        ranges = Ranges(other)
        shifts = (
            Shift(spell.name, before, ranges.fail_or_cost(spell))
            for spell, before in zip(self.spells, self._before, strict=True)
        )
        return sorted((shift for shift in shifts if shift.change), key=lambda shift: shift.change)
