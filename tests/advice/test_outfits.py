from collections import Counter, defaultdict
from functools import reduce
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings

from planner.advice.jobs import finish
from planner.advice.outfits.hopeless import hopeless_spells
from planner.advice.outfits.parts import Measure, PartOutfit, no_worse, undressed
from planner.advice.outfits.search import (
    Demands,
    best_outfits,
    candidates,
    catalogue,
    catalogue_jewellery,
    jewels,
    obstacles,
    open_jewellery,
)
from planner.catalog.catalog import load_catalog
from planner.catalog.item import Item
from planner.character.checks import ring_slots
from planner.planning.present import known_spells
from planner.rules.games import ruleset
from planner.rules.piece import NOTHING
from tests.heroes import GAMES, chances, draw_hero, draw_item, hero

# Pieces, roles and races whose rules act together.
TRICKY = (
    "robe",
    "brilliance",
    "dexterity",
    "dunce",
    "cornuthaum",
    "protection",
    "fumbl",
    "dress",
    "victorian",
    "strait",
    "crystal",
    "power",
)
TRICKY_HEROES = (
    "Monk",
    "Knight",
    "Wizard",
    "Infidel",
    "Druid",
    "Bard",
    "Madman",
    "Binder",
    "Kensei",
    "Lunatic",
    "doppelganger",
    "yuki-onna",
)


def every_choice_of_jewellery(wearer, items, slots):
    """Each with its number of changes."""
    amulets, rings = [((), 0)], [((), 0)]
    if "amulet" in slots:
        pieces = (NOTHING, *jewels(wearer, items, "amulet"))
        amulets = [((p.item,) if p else (), int(p.item != wearer.in_slot("amulet").item)) for p in pieces]
    if "ring" in slots:
        worn = Counter(piece.item for piece in wearer.worn if piece.slot == "ring")
        pool = [piece.item for piece in jewels(wearer, items, "ring")]
        sets = {each for count in range(ring_slots(wearer.race) + 1) for each in combinations(pool, count)}
        rings = [(each, ((Counter(each) - worn) + (worn - Counter(each))).total()) for each in sets]
    return [(amulet + ring, first + second) for (amulet, first), (ring, second) in product(amulets, rings)]


def by_trying_all(wearer, items, spells, demands):
    jewellery = open_jewellery(wearer, demands)
    bare, judged = undressed(wearer, jewellery), []
    slots = {
        slot: [wearer.in_slot(slot)] if slot in demands.locked else pieces
        for slot, pieces in candidates(wearer, items).items()
    }
    for *pieces, (chosen, swaps) in product(*slots.values(), every_choice_of_jewellery(wearer, items, jewellery)):
        dressed = bare.changed(worn=bare.build.worn + chosen + tuple(piece.item for piece in pieces if piece))
        light = demands.max_weight is None or dressed.weight <= demands.max_weight
        if light and dressed.mc >= demands.min_mc and dressed.properties >= set(demands.require):
            changes = sum(piece.item != wearer.in_slot(slot).item for slot, piece in zip(slots, pieces, strict=True))
            worst = max(dressed.rules.failure.fail_or_cost(dressed, spell) for spell in spells)
            judged.append((dressed.ac, worst, -dressed.mc, dressed.weight, changes + swaps))
    front = []
    for outfit in sorted(judged):
        if not front or outfit[1] < front[-1][1]:
            front.append(outfit)
    return front


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=30)
@given(chance=chances)
def test_the_search_equals_trying_every_outfit(game, chance):
    wearer = draw_hero(chance, game, TRICKY_HEROES if chance.random() < 0.7 else None)
    wearer = wearer.changed(
        attributes=wearer.build.attributes | dict.fromkeys(("int", "wis", "cha"), chance.randint(13, 19))
    )
    names = [row.name for row in wearer.catalog.armour]
    tricky = [name for name in names if any(word in name for word in TRICKY)]
    items = [draw_item(chance, wearer, name) for name in chance.sample(names, 7) + chance.sample(tricky, 5)]
    easy = [spell for spell in wearer.catalog.spells.values() if spell.level <= 1 + wearer.level // 7]
    spells = chance.sample(easy, 2)
    granted = sorted(frozenset().union(*(wearer.piece(item).grants for item in items)))
    demands = Demands(
        tuple(chance.sample(granted, min(len(granted), chance.choice((0, 0, 1, 2))))),
        chance.choice((0, 0, 1, 2, 3)),
        chance.choice((None, None, 60, 200)),
        frozenset(chance.sample(wearer.catalog.armour_slots, chance.choice((0, 0, 1)))),
    )
    front = finish(best_outfits(wearer, items, spells, demands))
    assert [(o.ac, o.worst, -o.mc, o.weight, o.changes) for o in front] == by_trying_all(wearer, items, spells, demands)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=20)
@given(chance=chances)
def test_choosing_the_amulet_and_rings_too_equals_trying_them_all(game, chance):
    wearer = draw_hero(chance, game, TRICKY_HEROES if chance.random() < 0.5 else None)
    wearer = wearer.changed(
        attributes=wearer.build.attributes | dict.fromkeys(("int", "wis", "cha"), chance.randint(13, 19))
    )
    every = list(dict.fromkeys(item.name for item in catalogue_jewellery(wearer, harmful=True)))
    acting = ("f protection", "gain int", "gain wis", "gain dex", "adornment", "guarding", "nullify", "reflection")
    tricky = [name for name in every if any(word in name for word in acting)]
    armour = [row.name for row in wearer.catalog.armour]
    names = chance.sample(every, 2) + chance.choices(tricky, k=4) + chance.sample(armour, 3)
    names += chance.sample([name for name in armour if any(word in name for word in TRICKY)], 2)
    items = [draw_item(chance, wearer, name) for name in names]
    items += [chance.choice(items[2:6]), *(p.item for p in wearer.worn if p.slot in ("ring", "amulet"))][:3]
    spells = chance.sample([s for s in wearer.catalog.spells.values() if s.level <= 2 + wearer.level // 7], 2)
    granted = sorted(frozenset().union(*(wearer.piece(item).grants for item in items)))
    demands = Demands(
        tuple(chance.sample(granted, min(len(granted), chance.choice((0, 1, 2))))),
        chance.choice((0, 0, 1, 2, 3)),
        chance.choice((None, None, 100)),
        frozenset(chance.sample(("ring", "amulet", "suit"), chance.choice((0, 0, 0, 1)))),
        jewellery=True,
    )
    front = finish(best_outfits(wearer, items, spells, demands))
    assert [(o.ac, o.worst, -o.mc, o.weight, o.changes) for o in front] == by_trying_all(wearer, items, spells, demands)


def test_a_spell_is_hopeless_only_if_no_outfit_saves_it():
    wizard = hero("nethack-3.6", level=3, attributes={"int": 18}, worn=["plate mail", "large shield"])
    spells = [wizard.catalog.spells[name] for name in ("magic missile", "finger of death")]
    assert finish(hopeless_spells(wizard, [Item("robe")], spells, Demands())) == ["finger of death"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_traits_name_every_way_in_which_pieces_act_together(game):
    """What the search relies on: within one set of traits AC adds up, and lower costs never give a worse figure."""
    chance, catalog = Random(game), load_catalog(game)
    pairs = [next((pair for pair in catalog.starts if name in pair), None) for name in TRICKY_HEROES]
    for role, race in filter(None, pairs):
        wearer = hero(game, role, race=race, level=9, attributes={"dex": 18, "int": 15, "wis": 15, "cha": 15})
        spell = catalog.spells[chance.choice(("light", "extra healing", "protection"))]
        measure, armour = Measure(wearer, [spell]), [draw_item(chance, wearer, row.name) for row in catalog.armour]
        slots = list(candidates(wearer, [*armour, Item("robe")]).values())
        robe = wearer.piece(Item("robe"))
        ac_left_over, figures = {}, defaultdict(set)
        for _ in range(250):
            pieces = {piece.slot: piece for slot in slots if chance.random() < 0.4 and (piece := chance.choice(slot))}
            pieces |= {robe.slot: robe} if chance.random() < 0.3 else {}
            whole = reduce(
                PartOutfit.joined, (measure.part(*each) for each in pieces.items()), measure.part("", NOTHING)
            )
            dressed = wearer.changed(worn=whole.items)
            scores = tuple(dressed.attribute(name) for name in ("dex", "wis"))
            assert ac_left_over.setdefault((whole.traits, scores), dressed.ac - whole.ac) == dressed.ac - whole.ac, role
            figures[whole.traits].add((whole.costs, dressed.rules.failure.fail_or_cost(dressed, spell)))
        for group in figures.values():
            assert not [(a, b) for a, b in product(group, group) if no_worse(a[0], b[0]) and a[1] > b[1]], role


def test_a_robe_over_metal_halves_its_penalty():
    wizard = hero("nethack-3.6", level=3, attributes={"int": 18}, spells={"magic missile": 9_000})
    front = finish(best_outfits(wizard, [Item("robe"), Item("plate mail")], known_spells(wizard), Demands()))
    assert [(o.ac, o.worst, len(o.worn)) for o in front] == [(1, 57, 2), (8, 4, 1)]


@pytest.mark.parametrize(
    ("keys", "sticks"),
    [
        ({}, True),
        ({"game": "hackem", "role": "Infidel"}, False),
        ({"game": "dnethack"}, True),
        ({"game": "dnethack", "race": "vampire"}, False),
        ({"game": "notdnethack", "race": "treant", "species": "willow"}, False),
    ],
)
def test_a_cursed_piece_locks_those_under_it(keys, sticks):
    wearer = hero(worn=[{"item": "oilskin cloak", "buc": "cursed"}, "low boots"], **keys)
    assert wearer.rules.gear.stuck_slots(wearer) == ({"cloak", "suit", "shirt"} if sticks else set())


def test_harmful_pieces_are_left_out_unless_asked():
    assert Item("dunce cap") not in catalogue(hero())
    assert {Item("dunce cap"), Item("fumble boots")} <= set(catalogue(hero(), harmful=True))


def test_the_obstacle_is_the_smallest_set_of_demands_that_clash():
    items = [Item("gray dragon scale mail"), Item("silver dragon scale mail"), Item("oilskin cloak")]
    demands = Demands(("magic resistance", "reflection"), min_mc=1, max_weight=500)
    assert finish(best_outfits(hero(), items, (), demands)) == []
    assert finish(obstacles(hero(), items, demands)) == ["magic resistance", "reflection"]


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in GAMES if ruleset(game).reduction.exists])
@settings(max_examples=40)
@given(chance=chances)
def test_trading_dr_too_equals_trying_every_outfit(game, chance):
    wearer = draw_hero(chance, game, TRICKY_HEROES if chance.random() < 0.5 else None)
    wearer = wearer.changed(
        attributes=wearer.build.attributes | dict.fromkeys(("int", "wis", "cha"), chance.randint(13, 19)),
        spell_protection=chance.choice((0, 0, 4)),
    )
    names = [row.name for row in wearer.catalog.armour]
    tricky = [name for name in names if any(word in name for word in TRICKY)]
    items = [draw_item(chance, wearer, name) for name in chance.sample(names, 9) + chance.sample(tricky, 3)]
    spells = chance.sample([s for s in wearer.catalog.spells.values() if s.level <= 1 + wearer.level // 7], 2)
    demands = Demands((), chance.choice((0, 0, 2)), chance.choice((None, None, 200)), trade_dr=True)
    bare, slots, best = undressed(wearer), candidates(wearer, items), {}
    for pieces in product(*slots.values()):
        dressed = bare.changed(worn=bare.build.worn + tuple(piece.item for piece in pieces if piece))
        if dressed.mc >= demands.min_mc and dressed.weight <= (demands.max_weight or dressed.weight):
            worst = max(dressed.rules.failure.fail_or_cost(dressed, spell) for spell in spells)
            changes = sum(piece.item != wearer.in_slot(slot).item for slot, piece in zip(slots, pieces, strict=True))
            figures = dressed.ac, -dressed.rules.reduction.shown(dressed), worst
            ties = -dressed.mc, dressed.weight, changes
            best[figures] = min(ties, best.get(figures, ties))
    unbeaten = [(*own, *best[own]) for own in best if not any(other != own and no_worse(other, own) for other in best)]
    front = finish(best_outfits(wearer, items, spells, demands))
    assert [(o.ac, -o.dr, o.worst, -o.mc, o.weight, o.changes) for o in front] == sorted(unbeaten)
