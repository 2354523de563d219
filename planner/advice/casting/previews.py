"""What a choice would change, against the hero as it stands."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.outfits.parts import Measure
from planner.advice.unidentified import Bounds, Ranges, supposing
from planner.planning.present import known_and_wanted
from planner.rules.hero import Hero


class Difference(NamedTuple):
    ac: int
    mc: int
    figures: dict[str, tuple[int, int]]  # Before and after, for the known spells that move.
    gained: list[str]
    lost: list[str]
    # Where the choice leaves something unidentified on, the above are for the plainest things that it can be.
    ranges: dict[str, tuple[Bounds, Bounds]]  # Before and after, for the known spells that may move.
    ac_range: Bounds | None  # Of the change in AC, if the choice makes that a range.

    @property
    def total(self) -> int:
        return sum(after - before for before, after in self.figures.values())


class Baseline:
    """The present figures, worked out once for any number of choices."""

    def __init__(self, hero: Hero, wanted: Iterable[str] = ()) -> None:
        """It counts the known spells, and the `wanted` ones."""
        self.hero = hero
        spells = known_and_wanted(hero, wanted)
        self.ac, self.mc, self._properties = hero.ac, hero.mc, hero.properties
        self._ranges = Ranges(hero)
        self._spans = {spell.name: self._ranges.fail_or_cost(spell) for spell in spells}
        self._figures = [(spell, hero.rules.failure.fail_or_cost(hero, spell)) for spell in spells]
        self._measure = Measure(hero, spells, with_ac=False)
        self._pairs_by_effect: dict[Hashable, dict[str, tuple[int, int]]] = {}

    def _effect_on_casting(self, other: Hero) -> Hashable:
        """Equal for two heroes who differ only in pieces of armour that the outfit search takes to cast alike."""
        new = [piece for piece in other.armour if piece.item not in self.hero.build.worn]
        if len(new) != 1 or new[0].item.artifact or new[0].item.properties or new[0].guessed:
            return None
        kept = tuple(item for item in other.build.worn if item != new[0].item)
        if replace(other.build, worn=self.hero.build.worn) != self.hero.build:
            return None
        part = self._measure.part(new[0].slot, new[0])
        return kept, new[0].slot, part.costs, part.traits

    def _pairs(self, other: Hero) -> dict[str, tuple[int, int]]:
        effect, figure = self._effect_on_casting(other), other.rules.failure.fail_or_cost
        if effect is None or effect not in self._pairs_by_effect:
            pairs = {spell.name: (before, figure(other, spell)) for spell, before in self._figures}
            self._pairs_by_effect[effect] = pairs
        return self._pairs_by_effect[effect]

    def against(self, other: Hero) -> Difference:
        pairs, properties = self._pairs(other), other.properties
        ranges = Ranges(other)
        if ranges.pieces:
            spans = {spell.name: ranges.fail_or_cost(spell) for spell, _ in self._figures}
        else:
            spans = {name: Bounds(after, after) for name, (_, after) in pairs.items()}
        new_doubt = any(piece not in self._ranges.pieces for piece in ranges.pieces)
        return Difference(
            other.ac - self.ac,
            other.mc - self.mc,
            {name: pair for name, pair in pairs.items() if pair[0] != pair[1]},
            sorted(properties - self._properties),
            sorted(self._properties - properties),
            {name: (self._spans[name], span) for name, span in spans.items() if span != self._spans[name]},
            self._change_in_ac(ranges) if new_doubt else None,
        )

    def _change_in_ac(self, other: Ranges) -> Bounds | None:
        """What stays on is the same thing before and after, so it is held at its plainest."""
        hero = other.hero
        for piece in other.pieces:
            if piece in self._ranges.pieces:
                hero = supposing(hero, piece.item, piece.name)
        least, most = Ranges(hero).ac
        return Bounds(least - self.ac, most - self.ac) if least != most else None
