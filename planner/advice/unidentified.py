"""Figures of a hero who has unidentified things on: the least and the most, over all that they can be.

Trying every combination would take seconds. But the rules declare how each piece acts (see outfits/parts.py), so only
the candidates that no other outdoes are combined, and those are remembered. A test compares this with trying them all.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, StrEnum
from functools import cached_property, lru_cache, reduce
from itertools import chain, product
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from planner.advice.outfits.parts import Measure, PartOutfit, no_worse
from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL, Build
from planner.character.items import as_candidate, candidates_of
from planner.character.scales import ATTRIBUTES
from planner.rules.games import hero_of
from planner.rules.hero import Hero
from planner.rules.piece import Piece


class Assume(StrEnum):
    """What advice takes an unidentified piece to be."""

    WORST = "worst"
    PLAINEST = "plainest"


class Bounds(NamedTuple):
    least: int
    most: int

    @property
    def varies(self) -> bool:
        return self.least != self.most


class Case(Struct, frozen=True):
    """A figure other than the plainest, and the candidates of one piece that give it."""

    piece: Piece
    names: tuple[str, ...]
    figure: int


class _Topic(Enum):
    CASTING = 1
    DEFENCE = 2


_Items = tuple[Item, ...]


def unidentified(hero: Hero) -> list[Piece]:
    """What is worn or wielded and can still be more than one thing."""
    return [piece for piece in (*hero.worn, hero.wielded) if piece.guessed]


class Ranges:
    """Make one for a hero, and ask it about any number of spells. With nothing unidentified it costs nothing extra."""

    def __init__(self, hero: Hero) -> None:
        self.hero = hero
        self.pieces = unidentified(hero)
        self._cases: dict[str, list[Case]] = {}
        self._figures: dict[tuple[str, str, int], Bounds] = {}

    def fail_or_cost(self, spell: Spell) -> Bounds:
        """Fail, or the game's other headline figure."""
        if (key := (spell.name, spell.school, spell.level)) not in self._figures:
            figures = [hero.rules.failure.fail_or_cost(hero, spell) for hero in self.casters]
            self._figures[key] = Bounds(min(figures), max(figures))
        return self._figures[key]

    def fail(self, spell: Spell) -> Bounds:
        fails = [hero.rules.failure.fail(hero, spell) for hero in self.casters]
        return Bounds(min(fails), max(fails))

    @cached_property
    def ac(self) -> Bounds:
        return _span(hero.ac for hero in self.defenders)

    @cached_property
    def mc(self) -> Bounds:
        return _span(hero.mc for hero in self.defenders)

    @cached_property
    def dr(self) -> Bounds:
        return _span(hero.rules.reduction.shown(hero) for hero in self.defenders)

    @property
    def most_weight(self) -> int:
        return sum(max(form.weight for form in forms_of(self.hero, piece)) for piece in self.hero.armour)

    @cached_property
    def casters(self) -> list[Hero]:
        """Heroes with everything identified, among whom are the best and the worst at each spell."""
        return self._extremes(_Topic.CASTING)

    def worst_caster(self, spell: Spell) -> Hero:
        return max(self.casters, key=lambda hero: hero.rules.failure.fail_or_cost(hero, spell))

    def cases(self, spell: Spell) -> list[Case]:
        """What each piece alone could make of the spell's figure, with the others at their plainest."""
        if spell.name not in self._cases:
            self._cases[spell.name] = self._cases_of(spell)
        return self._cases[spell.name]

    def _cases_of(self, spell: Spell) -> list[Case]:
        figure = self.hero.rules.failure.fail_or_cost
        plainest, cases = figure(self.hero, spell), []
        for piece in self.pieces:
            # Where the best and the worst casters have the same thing on, its other candidates act just like it.
            if len({caster.in_slot(piece.slot).name for caster in self.casters}) == 1 and self._is_alone(piece):
                continue
            names: dict[int, list[str]] = {}
            for name in candidates_of(self.hero.catalog, piece.item):
                names.setdefault(figure(supposing(self.hero, piece.item, name), spell), []).append(name)
            cases += [Case(piece, tuple(names[value]), value) for value in sorted(names) if value != plainest]
        return cases

    def _is_alone(self, piece: Piece) -> bool:
        return sum(other.slot == piece.slot for other in self.hero.worn) == 1

    @cached_property
    def defenders(self) -> list[Hero]:
        """Heroes with everything identified, among whom are the best and the worst in AC, DR and MC."""
        return self._extremes(_Topic.DEFENCE)

    def _extremes(self, topic: _Topic) -> list[Hero]:
        hero = self.hero
        if not self.pieces:
            return [hero]
        slots: dict[str, _Items] = {}
        for piece in hero.worn:
            if piece.guessed:
                slots[piece.slot] = (*slots.get(piece.slot, ()), piece.item)
        heroes = []
        for held in _ways_to_hold(hero):
            wearer = _wearer_key(hero.build, held)
            ends = [_ends_of_slot(wearer, items, topic) for items in slots.values()]
            combinations = chain(product(*(best for best, _ in ends)), product(*(worst for _, worst in ends)))
            for combination in dict.fromkeys(combinations):
                forms = dict(zip(chain(*slots.values()), chain(*combination), strict=True))
                heroes.append(hero.changed(worn=tuple(forms.get(item, item) for item in hero.build.worn), wielded=held))
        return heroes


def fail_assuming(hero: Hero, spell: Spell, assume: Assume) -> int:
    if assume is Assume.WORST and unidentified(hero):
        return Ranges(hero).fail_or_cost(spell).most
    return hero.rules.failure.fail_or_cost(hero, spell)


def supposing(hero: Hero, item: Item, name: str) -> Hero:
    """The hero, were this worn or wielded item to turn out to be `name`."""
    if item == hero.build.wielded:
        return hero.changed(wielded=as_candidate(item, name))
    return hero.changed(worn=tuple(as_candidate(item, name) if worn == item else worn for worn in hero.build.worn))


def forms_of(hero: Hero, piece: Piece) -> list[Piece]:
    """A worn piece as each of its candidates."""
    if not piece.guessed:
        return [piece]
    return [hero.piece(as_candidate(piece.item, name)) for name in candidates_of(hero.catalog, piece.item)]


def worst_part(measure: Measure, slot: str, piece: Piece) -> PartOutfit:
    """For the outfit search: a piece at its worst.

    Where no one candidate is the worst in every way, the piece gets a trait that lists the rivals for that place. It
    is then dropped only for a piece that has the same ones, so the search stays exact.
    """
    plainest = measure.part(slot, piece)
    if not piece.guessed:
        return plainest
    parts = [measure.part(slot, form) for form in forms_of(measure.bare, piece)]
    worst = [parts[index] for index in _unbeaten([(part.traits, _negated((part.ac, *part.costs))) for part in parts])]
    ac = max(part.ac for part in parts)
    rivals = frozenset((part.traits, part.costs, part.ac - ac) for part in worst)
    return plainest._replace(
        ac=ac,
        weight=max(part.weight for part in parts),
        costs=worst[0].costs,
        lacks=tuple(map(max, zip(*(part.lacks for part in parts), strict=True))),
        traits=worst[0].traits if len(worst) == 1 else frozenset([rivals]),
    )


def _span(values: Iterable[int]) -> Bounds:
    ordered = sorted(values)
    return Bounds(ordered[0], ordered[-1])


def _ways_to_hold(hero: Hero) -> list[Item | None]:
    item = hero.wielded.item
    if not hero.wielded.guessed:
        return [hero.build.wielded]
    return [as_candidate(item, name) for name in candidates_of(hero.catalog, item)]


def _wearer_key(build: Build, held: Item | None) -> bytes:
    """The hero without the figures that change all the time, which never reorder a piece's candidates."""
    artifacts = tuple(item for item in build.worn if item.artifact)  # One may make another piece matter.
    steady = replace(build, level=MAX_LEVEL, attributes={}, skills={}, spells={}, worn=artifacts, wielded=held)
    return msgspec.json.encode(replace(steady, hp=1, max_hp=1, pw=0, max_pw=0, turn=1, nutrition=900))


@lru_cache(maxsize=16)
def _measure(wearer: bytes, topic: _Topic) -> Measure:
    hero = hero_of(msgspec.json.decode(wearer, type=Build))
    spells = list(hero.catalog.spells.values()) if topic is _Topic.CASTING else []
    return Measure(hero, spells, with_ac=topic is _Topic.DEFENCE, with_dr=topic is _Topic.DEFENCE)


@lru_cache(maxsize=1024)
def _ends_of_slot(wearer: bytes, items: _Items, topic: _Topic) -> tuple[list[_Items], list[_Items]]:
    """Of all that the items of one slot can be together: the ways that may be best, and those that may be worst."""
    parts = list(_ways_to_be(_measure(wearer, topic), items, topic))
    rows = [(part.traits, _figures(part, topic)) for part in parts]

    def in_order(part: PartOutfit) -> _Items:
        forms = {form.appearance: form.item for form in part.items}
        return tuple(as_candidate(item, forms[item.appearance] or "") for item in items)

    best = [in_order(parts[index]) for index in _unbeaten(rows)]
    worst = [in_order(parts[index]) for index in _unbeaten([(traits, _negated(row)) for traits, row in rows])]
    return best, worst


def _ways_to_be(measure: Measure, items: _Items, topic: _Topic) -> Iterator[PartOutfit]:
    """Rings of one look are the same thing, and rings of different looks are different things."""
    hero = measure.bare
    looks = list(dict.fromkeys(item.appearance for item in items))
    ways: list[tuple[frozenset[str], list[PartOutfit]]] = [(frozenset(), [])]
    for look in looks:
        alike = [item for item in items if item.appearance == look]
        effects: dict[object, dict[str, PartOutfit]] = {}
        for name in candidates_of(hero.catalog, alike[0]):
            pieces = [hero.piece(as_candidate(item, name)) for item in alike]
            part = reduce(PartOutfit.joined, (_part(measure, piece) for piece in pieces))
            effects.setdefault((part.traits, _figures(part, topic)), {})[name] = part
        # Where there are enough things with one effect to go round, it does not matter which look is which.
        options: list[tuple[frozenset[str], PartOutfit]] = []
        for same in effects.values():
            if len(same) >= len(looks):
                options.append((frozenset(), next(iter(same.values()))))
            else:
                options += [(frozenset([name]), part) for name, part in same.items()]
        grown = [(taken | uses, [*parts, part]) for taken, parts in ways for uses, part in options if not taken & uses]
        ways = grown or [(taken, [*parts, options[0][1]]) for taken, parts in ways]
    return (reduce(PartOutfit.joined, parts) for _, parts in ways)


def _part(measure: Measure, piece: Piece) -> PartOutfit:
    part = measure.part(piece.slot, piece)
    if piece.slot != "amulet":
        return part
    # The rules declare nothing of amulets, since the outfit search leaves them on. So each is tried on by itself.
    wearer = measure.bare.changed(worn=(piece.item,), attributes=dict.fromkeys(ATTRIBUTES, 18))
    easiest = min(wearer.catalog.spells.values(), key=lambda spell: spell.level)
    return part._replace(traits=part.traits | {(wearer.rules.failure.fail_or_cost(wearer, easiest), wearer.mc)})


def _figures(part: PartOutfit, topic: _Topic) -> tuple[int, ...]:
    return part.costs if topic is _Topic.CASTING else (part.ac, *part.costs, *part.lacks)


def _negated(row: Sequence[int]) -> tuple[int, ...]:
    return tuple(-figure for figure in row)


def _unbeaten(rows: Sequence[tuple[object, tuple[int, ...]]]) -> list[int]:
    """The positions of the rows that no row with the same traits is as low as throughout. Of equals, the first."""
    kept: list[int] = []
    for index in sorted(range(len(rows)), key=lambda index: rows[index][1]):
        traits, figures = rows[index]
        if not any(rows[other][0] == traits and no_worse(rows[other][1], figures) for other in kept):
            kept.append(index)
    return kept
