"""What a choice would change, against the hero as it stands."""

from typing import NamedTuple

from planner.planning.present import known_spells
from planner.rules.hero import Hero


class Difference(NamedTuple):
    ac: int
    mc: int
    figures: dict[str, tuple[int, int]]  # Before and after, for the known spells that move.
    gained: list[str]
    lost: list[str]

    @property
    def total(self) -> int:
        return sum(after - before for before, after in self.figures.values())


class Baseline:
    """The present figures, worked out once for any number of choices."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        self.ac, self.mc, self._properties = hero.ac, hero.mc, hero.properties
        self._figures = [(spell, hero.rules.failure.figure(hero, spell)) for spell in known_spells(hero)]

    def against(self, other: Hero) -> Difference:
        figure, properties = other.rules.failure.figure, other.properties
        pairs = {spell.name: (before, figure(other, spell)) for spell, before in self._figures}
        return Difference(
            other.ac - self.ac,
            other.mc - self.mc,
            {name: pair for name, pair in pairs.items() if pair[0] != pair[1]},
            sorted(properties - self._properties),
            sorted(self._properties - properties),
        )
