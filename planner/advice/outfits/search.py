"""The best outfits: every pair of AC and worst Fail that no other outfit beats, with DR as a third if asked."""

import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from planner.advice.jobs import Job
from planner.advice.outfits.dominance import RowIndex
from planner.advice.outfits.parts import Measure, PartOutfit, by_traits, no_worse, undressed
from planner.advice.unidentified import Assume, Ranges, worst_part
from planner.catalog.item import Item
from planner.catalog.records import Slot, Spell
from planner.character.checks import ring_slots
from planner.rules.hero import Hero
from planner.rules.piece import NOTHING, Piece

# Slots with few traits come first, while the part-outfits are still few.
_LATE_SLOTS = ("shirt", "shield", "cloak", "suit")
_BETWEEN_PAUSES = 40
JEWELLERY = (Slot.AMULET, Slot.RING)


class Demands(NamedTuple):
    require: tuple[str, ...] = ()
    min_mc: int = 0
    max_weight: int | None = None
    locked: frozenset[str] = frozenset()
    assume: Assume = Assume.WORST
    jewellery: bool = False  # Choose the amulet and rings too.
    trade_dr: bool = False  # Keep an outfit for its damage reduction too.


class Outfit(NamedTuple):
    """Where a piece is unidentified, each figure is the one that the demands assume."""

    ac: int
    worst: int
    mc: int
    weight: int
    changes: int
    worn: tuple[Item, ...]  # With the hero's own rings and amulet, unless the search chose those too.
    dr: int = 0  # Only where the demands trade it.


def catalogue(hero: Hero, enchantment: int = 0, *, harmful: bool = False) -> list[Item]:
    """One of each piece of armour in the game, in its usual material."""
    items = [Item(row.name, enchantment=enchantment) for row in hero.catalog.armour]
    return [item for item in items if harmful or not hero.rules.gear.harms(hero.piece(item))]


def catalogue_jewellery(hero: Hero, enchantment: int = 0, *, harmful: bool = False) -> list[Item]:
    """One of each amulet in the game, and enough of each ring for every finger."""
    items = []
    for row in hero.catalog.wearables.values():
        item = Item(row.name, enchantment=enchantment if row.slot == Slot.RING and row.enchantable else 0)
        if row.slot in JEWELLERY and (harmful or not hero.rules.gear.harms(hero.piece(item))):
            items += [item] * (ring_slots(hero.race) if row.slot == Slot.RING else 1)
    return items


def open_jewellery(hero: Hero, demands: Demands) -> list[str]:
    """The slots of jewellery that the search fills. One that holds something unknown is left as it is."""
    kept = demands.locked | {piece.slot for piece in hero.worn if not _is_known(hero, piece)}
    return [slot for slot in JEWELLERY if demands.jewellery and slot not in kept]


def jewels(hero: Hero, items: Iterable[Item], slot: str) -> list[Piece]:
    """Those of `items` that are identified and that this hero can wear in the slot, each as often as it is there."""
    pieces = (hero.piece(item) for item in items)
    return [p for p in pieces if p.slot == slot and _is_known(hero, p) and not hero.rules.gear.obstacle(hero, p)]


def _is_known(hero: Hero, piece: Piece) -> bool:
    return not piece.guessed and piece.name in hero.catalog.wearables


def candidates(hero: Hero, items: Iterable[Item]) -> dict[str, list[Piece]]:
    """By slot: no piece at all, and those of `items` that this hero can wear."""
    pieces: dict[str, list[Piece]] = {slot: [NOTHING] for slot in hero.catalog.armour_slots}
    for item in dict.fromkeys(items):
        piece = hero.piece(item)
        if piece.slot in pieces and not hero.rules.gear.obstacle(hero, piece):
            pieces[piece.slot].append(piece)
    return pieces


def best_outfits(hero: Hero, items: Sequence[Item], spells: Sequence[Spell], demands: Demands) -> Job[list[Outfit]]:
    """Best AC first, then best DR. Among equals: higher MC, then less weight, then fewer changes."""
    jewellery = open_jewellery(hero, demands)
    granted = undressed(hero, jewellery).properties
    required = [name for name in dict.fromkeys(demands.require) if name not in granted]
    measure = Measure(hero, spells, required, with_dr=demands.trade_dr, jewellery=jewellery, among=items)
    pieces = candidates(hero, items)
    yield
    most_weight = sys.maxsize if demands.max_weight is None else demands.max_weight
    slots: list[list[PartOutfit]] = []
    if Slot.AMULET in jewellery:
        amulets = [measure.jewel(Slot.AMULET, piece) for piece in (NOTHING, *jewels(hero, items, Slot.AMULET))]
        slots.append((yield from _undominated(amulets, demands, len(required), safe_weight=0)))
    if Slot.RING in jewellery:
        slots.append((yield from _sets_of_rings(hero, measure, jewels(hero, items, Slot.RING), demands, len(required))))
    for slot in sorted(pieces, key=lambda slot: _LATE_SLOTS.index(slot) if slot in _LATE_SLOTS else -1):
        options = []
        for piece in [hero.in_slot(slot)] if slot in demands.locked else pieces[slot]:
            is_cautious = demands.assume is Assume.WORST
            options.append(worst_part(measure, slot, piece) if is_cautious else measure.part(slot, piece))
            yield
        slots.append((yield from _undominated(options, demands, len(required), safe_weight=0)))
    outfits = [measure.part("", NOTHING)]
    for done, options in enumerate(slots, 1):
        later = slots[done:]
        # Where in `lacks` stand the required properties that no later slot can supply.
        overdue = [at for at in range(-len(required), 0) if not any(part.lacks[at] for part in chain(*later))]
        joined = yield from _joined(outfits, options, overdue, most_weight)
        safe_weight = most_weight - sum(max(part.weight for part in parts) for parts in later)
        outfits = yield from _undominated(joined, demands, len(required), safe_weight)
    return (yield from _front(measure, outfits, spells, demands))


def _sets_of_rings(
    hero: Hero, measure: Measure, rings: list[Piece], demands: Demands, required: int
) -> Job[list[PartOutfit]]:
    """The sets worth wearing. Each ring that goes on or comes off counts as one change."""
    worn = Counter(piece.item for piece in hero.worn if piece.slot == Slot.RING)
    room = ring_slots(hero.race)
    by_count = [[measure.jewel(Slot.RING, NOTHING)._replace(changes=worn.total())], *([] for _ in range(room))]
    for ring in rings:
        changes = -1 if worn[ring.item] > 0 else 1
        worn[ring.item] -= 1
        for count in reversed(range(room)):
            part = measure.jewel(Slot.RING, ring, count)._replace(changes=changes)
            grown = by_count[count + 1] + [others.joined(part) for others in by_count[count]]
            by_count[count + 1] = yield from _undominated(grown, demands, required, safe_weight=0)
    return (yield from _undominated(list(chain(*by_count)), demands, required, safe_weight=0))


def _joined(
    outfits: list[PartOutfit], options: list[PartOutfit], overdue: list[int], most_weight: int
) -> Job[list[PartOutfit]]:
    """Each outfit with each option, but for those that can no longer meet the demands."""
    joined = []
    for outfit in outfits:
        fitting = [option for option in options if outfit.weight + option.weight <= most_weight]
        for at in overdue:
            fitting = fitting if outfit.lacks[at] else [option for option in fitting if option.lacks[at]]
        joined += [outfit.joined(option) for option in fitting]
        yield
    return joined


def _undominated(parts: list[PartOutfit], demands: Demands, required: int, safe_weight: int) -> Job[list[PartOutfit]]:
    """Up to `safe_weight`, nothing that is still to be added can make a part too heavy."""
    survivors = []
    for group in by_traits(parts):
        group.sort(key=lambda part: part[:5])
        # What a better AC cannot make up for. MC and weight only break ties, unless they are demanded.
        first_firm = 0 if demands.min_mc else len(group[0].lacks) - required
        firm = [part.costs + part.lacks[first_firm:] for part in group]
        if demands.max_weight is not None:
            firm = [(*row, max(part.weight, safe_weight)) for row, part in zip(firm, group, strict=True)]
        rivals = RowIndex(firm)
        kept: list[PartOutfit] = []
        for count, (row, part) in enumerate(zip(firm, group, strict=True)):
            as_firm = (kept[at] for at in rivals.no_higher_than(row))
            if not any(rival.ac < part.ac or no_worse(rival.lacks, part.lacks) for rival in as_firm):
                rivals.add(row)
                kept.append(part)
            if count % _BETWEEN_PAUSES == 0:
                yield
        survivors += kept
    return survivors


def _front(measure: Measure, parts: list[PartOutfit], spells: Sequence[Spell], demands: Demands) -> Job[list[Outfit]]:
    """Put each remaining outfit on the hero, and let the rules judge it."""
    dressed, bare = [], measure.bare
    for part in parts:
        hero = bare.changed(worn=part.items + bare.build.worn)
        ranges = Ranges(hero)
        is_cautious = demands.assume is Assume.WORST and ranges.pieces
        ac, mc = (ranges.ac.most, ranges.mc.least) if is_cautious else (hero.ac, hero.mc)
        if mc >= demands.min_mc:
            dr = (ranges.dr.least if is_cautious else hero.rules.reduction.shown(hero)) if demands.trade_dr else 0
            effect = part if ranges.pieces else measure.effect_on_casting(part)
            dressed.append(((ac, -dr, -mc, part.weight, part.changes), hero, effect))
        yield
    front: list[Outfit] = []
    hardest_first = list(spells)
    least_worst: dict[int, int] = {}  # By DR, among the outfits so far, whose AC is no worse than those to come.
    at_least: dict[Hashable, int] = {}  # What is known of the worst spell, for each effect on casting.
    for (ac, less_dr, less_mc, weight, changes), hero, effect in sorted(dressed, key=lambda entry: entry[0]):
        to_beat = min((worst for dr, worst in least_worst.items() if dr >= -less_dr), default=None)
        if to_beat is not None and at_least.get(effect, 0) >= to_beat:
            continue
        casters = Ranges(hero).casters if demands.assume is Assume.WORST else [hero]
        worst = _worst_below(casters, hardest_first, to_beat)
        at_least[effect] = (to_beat or 0) if worst is None else worst
        if worst is not None:
            if front and (front[-1].ac, front[-1].dr) == (ac, -less_dr):
                front.pop()
            front.append(Outfit(ac, worst, -less_mc, weight, changes, hero.build.worn, -less_dr))
            least_worst[-less_dr] = worst
        yield
    return front


def _worst_below(casters: list[Hero], spells: list[Spell], bound: int | None) -> int | None:
    """The worst Fail or cost, if it is below `bound`. A spell that is not moves to the front, to be tried first."""
    worst = 0
    for index, spell in enumerate(spells):
        for hero in casters:
            worst = max(worst, hero.rules.failure.fail_or_cost(hero, spell))
        if bound is not None and worst >= bound:
            spells.insert(0, spells.pop(index))
            return None
    return worst if bound is None or worst < bound else None


def obstacles(hero: Hero, items: Sequence[Item], demands: Demands) -> Job[list[str]]:
    """When nothing fits: a smallest set of demands that cannot be met together."""
    demands = demands._replace(trade_dr=False)
    easings: dict[str, Callable[[Demands], Demands]] = {}
    for name in demands.require:
        easings[name] = partial(_without_property, name)
    for slot in sorted(demands.locked):
        easings[f"the {slot} that you keep on"] = partial(_unlocked, slot)
    if demands.min_mc:
        easings[f"MC {demands.min_mc}"] = lambda rest: rest._replace(min_mc=0)
    if demands.max_weight is not None:
        easings[f"a weight of at most {demands.max_weight}"] = lambda rest: rest._replace(max_weight=None)
    needed = []
    for label, ease in easings.items():
        if (yield from best_outfits(hero, items, (), ease(demands))):
            needed.append(label)
        else:
            demands = ease(demands)
    return needed


def _without_property(name: str, demands: Demands) -> Demands:
    return demands._replace(require=tuple(other for other in demands.require if other != name))


def _unlocked(slot: str, demands: Demands) -> Demands:
    return demands._replace(locked=demands.locked - {slot})
