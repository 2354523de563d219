"""What the text hides, each as a list of options with a cost for how unlikely it is."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.item import Item
from planner.character.build import MAX_LEVEL
from planner.character.items import as_candidate, candidates_of, slot_of
from planner.character.scales import ATTRIBUTES, RANKS
from planner.game_text.facts.gathering import Facts
from planner.game_text.facts.item_names import Thing
from planner.game_text.solver.given import ARMOUR, WIELDED, Given
from planner.planning.starting import DEFAULT_ROLE
from planner.rules.hero import Hero
from planner.rules.working import SILENT


class Hidden(Enum):
    IDENTITY = auto()
    PIECE = auto()
    WEAPON = auto()
    CUT_LINE = auto()
    STAND_IN = auto()
    LEVEL = auto()
    STAT = auto()


# Costs. Fits within search.MARGIN of the cheapest are offered, so anything dearer appears only when forced.
_OTHER_ROLE, _ODD_IDENTITY = 0.5, 2.0
# A race that is not the role's usual one. A rare race's own bonus to AC is less likely than a point of protection.
_COMMON_RACES, _RARE_RACE = {"human": 0.3, "elf": 0.3, "dwarf": 0.32, "gnome": 0.34, "orc": 0.36}, 1.2
# Than the one that earlier screens suggested. What old gear does not explain, new gear probably does.
_CHANGED_RACE, _CHANGED_RACE_BY_OLD_GEAR = 2.0, 20.0
_NAMED_ARMOUR, _NAMED_JEWEL, _BOOST = 1.2, 2.0, 1.4
_TAKEN_OFF, _PUT_ON, _UNSEEN_AID = 0.6, 1.5, 2.0
_A_STEP = 0.05
_MOST_OUTFITS = 150
_ENCHANTMENTS = (1, 2, 3, -1, 4, 5, -2, -3, 6, 7)


class Possibility(NamedTuple):
    cost: float
    item: Item | None = None
    number: int = 0
    outfit: tuple[Item, ...] = ()
    names: tuple[str, ...] = ()  # A role and race; or the candidates that the figures cannot tell apart.


class Unknown(NamedTuple):
    kind: Hidden
    options: list[Possibility]  # The cheapest first.
    position: int = 0  # Of a PIECE in `worn`.
    slot: str = ""
    thing: Thing | None = None


def identities(facts: Facts, given: Given) -> Unknown:
    typed = {key: [getattr(given.build, key)] for key in ("role", "race") if key in given.typed}
    catalog, alignment = facts.catalog, facts.screens.alignment
    trained = [skill for skill in facts.skills if skill in catalog.skills]
    options = []
    for role in typed.get("role") or facts.roles or catalog.roles:
        for race in typed.get("race") or ([facts.race] if facts.race else catalog.roles[role].races):
            profile = catalog.profile(role, race, facts.gender, alignment)
            cost = _OTHER_ROLE * (not facts.roles and role != DEFAULT_ROLE)
            if not facts.race and race != catalog.usual_race(role):
                cost += _COMMON_RACES.get(race, _RARE_RACE)
            cost += _ODD_IDENTITY * (race not in profile.role.races)
            cost += _ODD_IDENTITY * (not facts.race and alignment not in (None, *profile.alignments))
            if not facts.race and given.settled.race not in (None, race):
                cost += _CHANGED_RACE_BY_OLD_GEAR if given.gear_is_old else _CHANGED_RACE
            caps = profile.skill_caps
            cost += sum(skill not in caps or RANKS[facts.skills[skill]] > RANKS[caps[skill]] for skill in trained) / 2
            options.append(Possibility(cost, names=(role, race)))
    return Unknown(Hidden.IDENTITY, sorted(options, key=lambda option: option.cost))


def hidden_in(facts: Facts, hero: Hero, given: Given) -> Job[list[Unknown]]:
    """All but the identity. What the player typed is not second-guessed."""
    unknowns = [*_pieces(facts, hero), *_weapon(facts, hero)]
    unknowns += [
        Unknown(Hidden.CUT_LINE, [Possibility(0), Possibility(_TAKEN_OFF, thing.item)], slot=slot, thing=thing)
        for thing in facts.pack.perhaps_worn
        if not hero.in_slot(slot := slot_of(facts.catalog, thing.item) or "")
    ]
    if ARMOUR in given.typed or not (facts.spells or "ac" in facts.numbers):
        return unknowns
    if "armor" not in facts.pack.headings:
        unknowns.append((yield from _stand_ins(facts, hero)))
    if "weapons" not in facts.pack.headings and not facts.pack.wielded and WIELDED not in given.typed:
        unknowns += _unseen_aid(facts, hero)
    if "level" not in {*facts.numbers, *given.typed} and facts.spells:
        unknowns.append((yield from _levels(facts, hero)))
    known = {
        *facts.screens.attributes,
        *given.settled.attributes,
        *(key.removeprefix("attributes.") for key in given.typed),
    }
    if facts.spells and not {"int", "wis"} <= known:
        steps = sorted(range(-15, 16), key=lambda step: (abs(step), -step))
        unknowns.append(Unknown(Hidden.STAT, [Possibility(2 * _A_STEP * abs(step), number=step) for step in steps]))
    return unknowns


def _levels(facts: Facts, hero: Hero) -> Job[Unknown]:
    """The lowest level of each run that the printed figures cannot tell apart."""
    distinct: dict[Hashable, Possibility] = {}
    for level in range(1, MAX_LEVEL + 1):
        grown = hero.changed(level=level, worn=(), skills={}, attributes=dict.fromkeys(ATTRIBUTES, 18))
        failure, spells = facts.rules.failure, facts.catalog.spells.values()
        # Where spells have a cost in place of a Fail, every level counts.
        chances = tuple(failure.chance(grown, spell, SILENT) for spell in spells) if failure.can_fail else level
        distinct.setdefault(
            (chances, "ac" in facts.numbers and grown.ac), Possibility(_A_STEP * (level - 1), number=level)
        )
        yield
    return Unknown(Hidden.LEVEL, list(distinct.values()))


def _effect(facts: Facts, hero: Hero, item: Item) -> tuple[Hashable, Hashable, int]:
    """What wearing the item does to casting, to the attributes and to AC."""
    wearer, failure = hero.changed(worn=(item,)), facts.rules.failure
    piece, spells = wearer.worn[0], [listed.spell for listed in facts.spells.values()]
    casting: tuple[Hashable, ...] = (
        (*failure.burdens(wearer, piece, spells), *failure.traits(wearer, piece)) if spells else ()
    )
    if spells and piece.slot == "amulet":  # The rules declare nothing of amulets.
        casting += (failure.fail_or_cost(wearer, spells[0]),)
    return casting, tuple(wearer.attribute(name) for name in ATTRIBUTES), wearer.ac


def _pieces(facts: Facts, hero: Hero) -> Iterator[Unknown]:
    catalog = facts.catalog
    for position, piece in enumerate(hero.worn):
        item = piece.item
        thing = facts.pack.worn[position] if position < len(facts.pack.worn) else None
        is_printed = thing is None or "enchantment" in thing.printed
        named = _NAMED_ARMOUR if piece.slot in catalog.armour_slots else _NAMED_JEWEL
        forms = [Possibility(0, item, names=(piece.name,))]
        names = candidates_of(catalog, item) if piece.guessed else ()
        forms += [Possibility(named, as_candidate(item, name), names=(name,)) for name in names if name != piece.name]
        alike: dict[Hashable, Possibility] = {}
        for option in forms:
            for form in [option, *([] if is_printed else _boosted(facts, hero, option))]:
                assert form.item
                # A ring of protection at +0 does nothing, but its enchantment may yet explain the AC.
                raised = form.item if is_printed else replace(form.item, enchantment=9)
                key = _effect(facts, hero, form.item), _effect(facts, hero, raised)
                first = alike.setdefault(key, form)
                alike[key] = first._replace(names=tuple(dict.fromkeys(first.names + form.names)))
        if len(alike) > 1:
            yield Unknown(Hidden.PIECE, sorted(alike.values(), key=lambda option: option.cost), position, thing=thing)


def _weapon(facts: Facts, hero: Hero) -> Iterator[Unknown]:
    """An unidentified staff may be one that helps a school."""
    held = hero.wielded
    if held.guessed and facts.spells:
        names = [name for name in candidates_of(facts.catalog, held.item) if name != held.name]
        aiding = [name for name in names if hero.held(Item(name)).weapon.aids != held.weapon.aids]
        options = [Possibility(0, held.item, names=(held.name, *(name for name in names if name not in aiding)))]
        options += [Possibility(_NAMED_ARMOUR, as_candidate(held.item, name), names=(name,)) for name in aiding]
        yield Unknown(Hidden.WEAPON, options, thing=facts.pack.wielded)


def _unseen_aid(facts: Facts, hero: Hero) -> Iterator[Unknown]:
    """With no inventory, in a game where a wielded wand or book may be why one spell is cheaper."""
    aids = [name for listed in facts.spells.values() for name in facts.rules.failure.own_aids(listed.spell)]
    if aids and not hero.wielded.guessed:
        options = [Possibility(0, hero.build.wielded), *([Possibility(_TAKEN_OFF)] if hero.wielded else [])]
        yield Unknown(Hidden.WEAPON, options + [Possibility(_UNSEEN_AID, Item(name)) for name in aids])


def _boosted(facts: Facts, hero: Hero, option: Possibility) -> list[Possibility]:
    """The piece at each enchantment, if that changes an attribute."""
    item = option.item
    assert item
    if _effect(facts, hero, replace(item, enchantment=item.enchantment + 1))[1] == _effect(facts, hero, item)[1]:
        return []
    return [
        Possibility(option.cost + _BOOST + _A_STEP * order, replace(item, enchantment=enchantment), names=option.names)
        for order, enchantment in enumerate(_ENCHANTMENTS)
    ]


def _stand_ins(facts: Facts, hero: Hero) -> Job[Unknown]:
    """With no inventory: the starting armour, and the nearest outfit to it for each effect on casting."""
    naked = hero.changed(worn=())
    outfits = [Possibility(0)]
    for slot in facts.catalog.armour_slots:
        choices = _stand_ins_for(facts, hero, slot)
        grown = [Possibility(old.cost + new.cost, outfit=old.outfit + new.outfit) for old in outfits for new in choices]
        distinct: dict[Hashable, Possibility] = {}
        for option in sorted(grown, key=lambda option: option.cost):
            distinct.setdefault(_outfit_effect(facts, naked.changed(worn=option.outfit)), option)
            yield
        outfits = list(distinct.values())[:_MOST_OUTFITS]
    # The starting armour may give more AC than the text shows, with no difference to casting.
    start = outfits[0].outfit
    lighter = [Possibility(_TAKEN_OFF, outfit=tuple(item for item in start if item is not off)) for off in start]
    options = [*outfits, *lighter, Possibility(_TAKEN_OFF * len(start))]
    return Unknown(Hidden.STAND_IN, sorted(options, key=lambda option: option.cost))


def _stand_ins_for(facts: Facts, hero: Hero, slot: str) -> list[Possibility]:
    plain: dict[Hashable, Item] = {}
    rows = [row for row in facts.catalog.armour if row.slot == slot] if facts.spells else []
    for row in sorted(rows, key=lambda row: (row.grants is not None, row.price)):
        plain.setdefault(_outfit_effect(facts, hero.changed(worn=(Item(item=row.name),))), Item(item=row.name))
    start = hero.in_slot(slot)
    usual = [Possibility(0, outfit=(start.item,)), Possibility(_TAKEN_OFF)] if start else [Possibility(0)]
    return usual + [Possibility(_PUT_ON, outfit=(item,)) for item in plain.values()]


def _outfit_effect(facts: Facts, hero: Hero) -> Hashable:
    failure, spells = facts.rules.failure, [listed.spell for listed in facts.spells.values()]
    burdens = [failure.burdens(hero, piece, spells) for piece in hero.armour]
    totals = tuple(sum(burden[index] for burden in burdens) for index in range(len(spells)))
    traits = frozenset(trait for piece in hero.armour for trait in failure.traits(hero, piece))
    # What a suit or a shield costs depends on the role, which may be a guess as well.
    by_role = () if len(facts.roles) == 1 else (hero.suit.name, hero.shield.name)
    return totals, traits, by_role, *(hero.attribute(name) for name in ("str", "int", "wis"))
