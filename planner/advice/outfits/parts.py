"""What the rules can tell about one piece, in a form that adds up over an outfit.

The rules themselves supply each number. A piece has:

- *costs*, which add up, and of which less is never worse: its penalty for each kind of spell, what it
  takes from the attributes that the rules read, and what it takes from the DR of each part of the body;
- its AC and weight, which add up too;
- *MC parts*, of which an outfit has the highest;
- *traits*, for every way in which it acts together with other pieces (a robe, a metal suit).

Of two part-outfits with the same traits, one that is no worse in all the rest stays no worse whatever is added
to both. So the other can be dropped, and the search stays exact.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from operator import add, le
from typing import NamedTuple

from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.rules.hero import Hero
from planner.rules.piece import NOTHING, Piece
from planner.rules.working import Tally


class PartOutfit(NamedTuple):
    """One or more slots, filled. The fields are in the order in which a better part sorts first."""

    ac: int
    weight: int
    changes: int
    costs: tuple[int, ...]
    lacks: tuple[int, ...]  # MC parts and then required properties, negated; an outfit has the lowest.
    traits: frozenset[Hashable]
    items: tuple[Item, ...]

    def joined(self, other: "PartOutfit") -> "PartOutfit":
        return PartOutfit(
            self.ac + other.ac,
            self.weight + other.weight,
            self.changes + other.changes,
            tuple(map(add, self.costs, other.costs)),
            tuple(map(min, self.lacks, other.lacks)),
            self.traits | other.traits,
            self.items + other.items,
        )


def undressed(hero: Hero, jewellery: Collection[str] = ()) -> Hero:
    """Without armour. The amulet and rings stay on, unless their slot is in `jewellery`."""
    slots = (*hero.catalog.armour_slots, *jewellery)
    return hero.changed(worn=tuple(piece.item for piece in hero.worn if piece.slot not in slots))


class Measure:
    """Turns pieces into parts, for one hero and some spells."""

    def __init__(
        self,
        hero: Hero,
        spells: Sequence[Spell],
        required: Sequence[str] = (),
        *,
        with_ac: bool = True,
        with_dr: bool = False,
        jewellery: Collection[str] = (),
        among: Iterable[Item] = (),
    ) -> None:
        """`among` has the things that will be measured, beyond those that the hero wears."""
        self._dressed = hero
        self.bare = bare = undressed(hero, jewellery)
        # An artifact can make an attribute or another piece matter, so the rules are asked as if all were on at once.
        artifacts = [item for item in (*hero.build.worn, *among) if item.artifact and hero.piece(item).row.name]
        self._with_artifacts = bare.changed(worn=(*bare.build.worn, *artifacts)) if artifacts else bare
        # A piece's penalty depends on no more of a spell than this.
        self._kinds = list({(spell.school, spell.emergency): spell for spell in spells}.values())
        self._required = required
        self._of_casting: set[Hashable] = set()  # The traits so far that can bear on a spell.
        self._of_all: set[Hashable] = set()
        self._with_ac, self._with_dr = with_ac, with_dr
        read = {name for spell in spells for name in bare.rules.failure.attributes_read(bare, spell)}
        read |= bare.rules.reduction.attributes_read(bare) if with_dr else set()
        self._attributes = sorted(read | bare.rules.armour.attributes_read(self._with_artifacts) if with_ac else read)

    def part(self, slot: str, piece: Piece) -> PartOutfit:
        """`piece` is NOTHING for an empty slot."""
        hero, rules = self.bare, self.bare.rules
        ac = Tally(0)
        traits = rules.failure.traits(hero, piece) if self._kinds else []
        for name in self._attributes:
            traits += rules.attributes.traits(self._with_artifacts, piece, name)
        self._of_casting.update(traits)
        if self._with_ac:
            rules.armour.piece_ac(hero, piece, ac)
            traits += rules.armour.traits(hero, piece)
        exposures = []
        if self._with_dr:
            exposures = [-points for points in rules.reduction.given(hero, piece)]
            traits += rules.reduction.traits(hero, piece)
        self._of_all.update(traits)
        boosts = [-rules.attributes.boost(hero, piece, name) for name in self._attributes]
        has = [
            *rules.armour.cancellation_parts(hero, piece),
            *(name in piece.grants for name in self._required),
        ]
        return PartOutfit(
            ac=ac.value,
            weight=piece.weight,
            changes=int(piece.item != self._dressed.in_slot(slot).item),
            costs=(*rules.failure.burdens(hero, piece, self._kinds), *exposures, *boosts),
            lacks=tuple(-int(amount) for amount in has),
            traits=frozenset(traits),
            items=(piece.item,) if piece else (),
        )

    def effect_on_casting(self, outfit: PartOutfit) -> Hashable:
        """Equal for outfits of identified pieces that give each spell the same Fail or cost."""
        return outfit.costs, outfit.traits - (self._of_all - self._of_casting)

    def jewel(self, slot: str, piece: Piece, place: int = 0) -> PartOutfit:
        """An amulet, or the ring on finger number `place`. It has no armour weight, penalty or MC of its own."""
        part, empty = self.part(slot, piece), self.part(slot, NOTHING)
        burdens = len(part.costs) - len(self._attributes)
        return part._replace(
            weight=0,
            costs=empty.costs[:burdens] + part.costs[burdens:],
            lacks=(empty.lacks[0], *part.lacks[1:]),
            # Marked with the place, since two rings that are alike may do more than one.
            traits=frozenset((slot, place, trait) for trait in part.traits),
        )


def by_traits(parts: Iterable[PartOutfit]) -> list[list[PartOutfit]]:
    groups: dict[frozenset[Hashable], list[PartOutfit]] = {}
    for part in parts:
        groups.setdefault(part.traits, []).append(part)
    return list(groups.values())


def no_worse(first: Sequence[int], second: Sequence[int]) -> bool:
    return all(map(le, first, second))
