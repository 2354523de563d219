"""dNetHack's spirits and artifacts in the outfit search, in ranges and in advice."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from planner.advice.casting.changes import action_for
from planner.advice.casting.improve import advise
from planner.advice.jobs import finish
from planner.advice.outfits.search import Demands, best_outfits
from planner.advice.unidentified import Ranges
from planner.catalog.item import Item
from planner.character.plan import plan_of
from planner.planning.present import hero_in
from planner.planning.trimmed import lasting_hero
from tests.advice.test_outfits import by_trying_all
from tests.heroes import chances, draw_hero, draw_item, hero, spell

# Each makes another piece, or an attribute, matter.
ENTANGLED = (
    "The Tie-Dye Shirt of Shambhala",
    "Enforced Mind",
    "Stormhelm",
    "The Helm of the Arcane Archer",
    "The Spell-warded Wrappings of Nitocris",
    "The Platinum Dragon Plate",
    "The Gauntlets of the Berserker",
    "The Robe of the Archmagi",
    "The Red Cords of Ilmater",
    "Godhands",
    "Nenya",
    "Narya",
    "The Shard from Morgoth's Crown",
)
PARTNERS = ("cloak", "plate mail", "plain dress", "consort's suit", "helm of brilliance", "buckler", "leather armor")
WEAPONS = ("Tensa Zangetsu", "Jinja Naginata", "The Blade Dancer's Dagger", "Ritual Ringed Spear", "Sode no Shirayuki")


def draw_artifact(chance, wearer, name):
    return Item(wearer.catalog.artifacts[name].item, artifact=name, enchantment=chance.randint(-2, 7))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["dnethack", "notdnethack", "notnotdnethack"])
@settings(max_examples=40)
@given(chance=chances)
def test_the_search_equals_trying_every_outfit_with_artifacts_and_spirits(game, chance):
    wearer = draw_hero(chance, game, ("Binder", "Monk", "Wizard", "Madman", "yuki-onna", "elf"))
    wearer = wearer.changed(
        attributes={name: chance.randint(11, 18) for name in wearer.build.attributes},
        spirits=tuple(chance.sample(["Ose", "Echidna", "Paimon", "Buer", "Naberius", "Numina"], chance.randint(0, 2))),
        wielded=chance.choice([None, *(draw_artifact(chance, wearer, name) for name in WEAPONS)]),
        worn=(),
    )
    items = [draw_artifact(chance, wearer, name) for name in chance.sample(ENTANGLED, 5)]
    for name in chance.sample(PARTNERS, 5):
        properties = tuple(chance.sample(["brilliance", "blasting", "lightened", "casting"], chance.randint(0, 1)))
        items.append(replace(draw_item(chance, wearer, name), properties=properties))
    names = ("magic missile", "fireball", "lightning storm", "detect monsters", "healing")
    spells, demands = [spell(wearer, name) for name in chance.sample(names, 2)], Demands(jewellery=True)
    front = finish(best_outfits(wearer, items, spells, demands))
    assert [(o.ac, o.worst, -o.mc, o.weight, o.changes) for o in front] == by_trying_all(wearer, items, spells, demands)


def test_an_artifact_can_make_an_unidentified_ring_matter_to_ac():
    ring = {"appearance": "ring", "enchantment": 6, "candidates": ["ring of adornment", "ring of gain strength"]}
    wearer = hero("dnethack", worn=[{"artifact": "Enforced Mind"}, ring], attributes={"cha": 11, "dex": 11})
    least, most = Ranges(wearer).ac
    assert most - least == 3


def test_the_wounds_that_dahlver_nar_turns_to_ac_are_kept_for_slow_work():
    binder = hero("dnethack", "Binder", level=20, spirits=["Dahlver-Nar"], hp=30, max_hp=100)
    assert lasting_hero(binder).ac == binder.ac == binder.changed(hp=100).ac - 7


@pytest.mark.parametrize(
    ("keys", "name", "words"),
    [
        ({}, "cure blindness", "bind Buer"),
        ({"spirits": ["Amon"]}, "cure blindness", "bind Buer"),
        ({}, "lightning storm", "wear Stormhelm"),
        ({"worn": ["ring of warning", "ring of stealth"]}, "fire storm", "wear Narya"),
        ({}, "magic missile", "wield the Annulus"),
    ],
)
@pytest.mark.slow
def test_advice_offers_spirits_and_artifacts_and_applying_it_gives_the_promised_fail(keys, name, words):
    valkyrie = hero("dnethack", "Valkyrie", level=3, attributes={"int": 16, "wis": 16}, **keys)
    wanted = spell(valkyrie, name)
    singles = finish(advise(valkyrie, wanted, [], 0)).singles
    (fix,) = (each for each in singles if each.changes[0].words(valkyrie) == words)
    after = hero_in(action_for(valkyrie, fix.changes).apply(plan_of(valkyrie.build)).plan)
    assert after.rules.failure.fail(after, wanted) == fix.fail_or_cost < valkyrie.rules.failure.fail(valkyrie, wanted)
    assert len(after.build.spirits) <= 1
