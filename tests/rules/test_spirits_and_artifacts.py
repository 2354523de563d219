"""Lines of the dNetHack family's rules on spirits, artifacts and properties, each against the hero without it."""

import pytest

from planner.catalog.errors import InputError
from planner.rules.failure import FailureRules
from planner.rules.legality import warnings
from planner.rules.working import SILENT
from tests.heroes import hero, spell

SCORES = {"str": 14, "dex": 11, "con": 14, "int": 16, "wis": 12, "cha": 13}


def caster(role="Wizard", game="dnethack", **keys):
    return hero(game, role, **({"level": 12, "attributes": SCORES} | keys))


def artifact(name, **keys):
    return {"artifact": name, **keys}


def penalty(of, name):
    return FailureRules.penalty(of.rules.failure, of, spell(of, name), SILENT)


def fail(of, name):
    return of.rules.failure.fail(of, spell(of, name))


@pytest.mark.parametrize(
    ("keys", "name", "other"),
    [
        ({"worn": [artifact("Stormhelm")]}, "lightning storm", "blizzard"),
        ({"worn": [artifact("Narya")]}, "fire storm", "blizzard"),
        ({"worn": [artifact("Lomya")]}, "charm monster", "blizzard"),
        ({"worn": [{"item": "helmet", "properties": ["blasting"]}]}, "fireball", "blizzard"),
        ({"wielded": artifact("The Annulus")}, "magic missile", "blizzard"),
    ],
)
def test_a_piece_that_is_made_for_a_spell_makes_only_that_one_certain(keys, name, other):
    valkyrie = caster("Valkyrie", **keys)
    assert (fail(valkyrie, name), fail(valkyrie, other)) == (0, 100)


def test_two_pieces_made_for_one_spell_count_once():
    helm = {"item": "helmet", "properties": ["blasting"]}
    assert penalty(caster(worn=[helm, artifact("Narya")]), "fireball") == penalty(caster(), "fireball") - 200


@pytest.mark.parametrize(
    ("keys", "stat"),
    [
        ({}, "wis"),
        ({"spirits": ["Naberius"]}, "int"),
        ({"spirits": ["Naberius", "Buer"]}, "int"),
        ({"spirits": ["Amon", "Buer", "Naberius"]}, "wis"),
        ({"spirits": ["Amon", "Buer", "Naberius", "Numina"]}, "int"),
        ({"spirits": ["Amon", "Ose"]}, "cha"),
        ({"spirits": ["Ose"], "wielded": artifact("Ritual Ringed Spear")}, "wis"),
    ],
)
def test_a_binders_casting_stat(keys, stat):
    binder = caster("Binder", **keys)
    assert binder.rules.failure.stat(binder, spell(binder, "sleep")) == stat


@pytest.mark.parametrize(
    ("game", "keys", "rank"),
    [
        ("dnethack", {"spirits": ["Buer"], "skills": {"healing": "skilled"}}, 3),
        ("dnethack", {"spirits": ["Naberius"]}, 1),
        ("dnethack", {"carried": ["The Air Crystal"]}, 1),
        ("dnethack", {"carried": ["The Air Crystal"], "alternate": artifact("The Earth Crystal")}, 3),
        ("notnotdnethack", {"carried": ["The Air Crystal", "The Earth Crystal"]}, 2),
    ],
)
def test_spirits_and_crystals_raise_a_restricted_skill_and_cost_no_slots(game, keys, rank):
    binder = caster("Binder", game, **keys)
    assert binder.rank("healing") == rank
    assert binder.rules.skills.slots_spent(binder) == (3 if "skills" in keys else 0)


@pytest.mark.parametrize(
    ("keys", "name", "value"),
    [
        ({"spirits": ["Huginn and Muninn"]}, "wis", 25),
        ({"spirits": ["Huginn and Muninn"], "worn": ["dunce cap"]}, "wis", 6),
        ({"worn": [artifact("Shi pi bu", enchantment=2, buc="cursed")]}, "wis", 7),
        ({"worn": [artifact("The Tie-Dye Shirt of Shambhala", enchantment=3)]}, "cha", 16),
        ({"worn": [artifact("The Tie-Dye Shirt of Shambhala", enchantment=3), "cloak"]}, "wis", 15),
        ({"worn": [{"item": "helm of brilliance", "enchantment": 2, "properties": ["brilliance"]}]}, "int", 18),
        ({"alternate": artifact("Ogresmasher"), "worn": ["belt of weakness"]}, "str", 14),
        ({"alternate": artifact("Stormbringer")}, "con", 14),
    ],
)
def test_attributes(keys, name, value):
    assert caster(**keys).attribute(name) == value


@pytest.mark.parametrize(
    ("role", "weapon", "spirits", "is_tied"),
    [
        ("Caveman", {"item": "two-handed sword"}, [], False),
        ("Caveman", {"item": "tooth"}, [], True),
        ("Caveman", {"item": "tooth"}, ["Ymir"], False),
        ("Caveman", artifact("Genocide"), [], True),
        ("Wizard", artifact("The Wrath of Heaven"), [], True),
        ("Wizard", artifact("Friede's Scythe"), [], False),
        ("Binder", {"item": "two-handed sword"}, ["Acererak"], False),
    ],
)
def test_which_cursed_weapons_take_both_hands(role, weapon, spirits, is_tied):
    holder = caster(role, wielded=weapon | {"buc": "cursed"}, spirits=spirits)
    assert holder.rules.gear.hands_tied(holder) == is_tied


@pytest.mark.parametrize(
    ("role", "spirits", "cost"), [("Wizard", [], 4), ("Wizard", ["Eve"], 2), ("Madman", ["Eve"], 4)]
)
def test_a_mercurial_weapon_streams_for_a_hero_with_any_spirit(role, spirits, cost):
    holder = caster(role, wielded={"item": "long sword", "material": "mercurial"}, spirits=spirits)
    assert holder.rules.casting.cost(holder, spell(holder, "light")) == cost


@pytest.mark.parametrize(("buc", "record", "suits"), [("uncursed", 19, 0), ("uncursed", 20, -1), ("cursed", 20, 1)])
def test_an_elfs_soul_lens_goes_by_its_curse_and_the_alignment_record(buc, record, suits):
    elf = caster(race="elf", eyewear={"item": "soul-lens", "buc": buc}, alignment_record=record)
    assert penalty(elf, "light") == penalty(caster(race="elf"), "light") + suits * elf.casting.suit


def test_a_woman_gets_nothing_from_callandor():
    man, woman = (caster(gender=gender, wielded=artifact("Callandor")) for gender in ("male", "female"))
    assert ("energy regeneration" in man.properties, woman.item_properties) == (True, frozenset())
    assert penalty(man, "light") < penalty(woman, "light") == penalty(caster(), "light")


@pytest.mark.parametrize(("name", "is_slip"), [("brillance", True), ("ornate", True), ("flaming", False)])
def test_a_slip_in_a_propertys_name_is_pointed_out(name, is_slip):
    said = warnings(caster(worn=[{"item": "helmet", "properties": [name]}]))
    assert any("Did you mean “brilliance”" in text for text in said) == is_slip


def test_spirits_beyond_a_heros_places_are_odd_and_not_refused():
    assert any("the most is 1" in text for text in warnings(caster(spirits=["Amon", "Buer"])))
    assert warnings(caster(spirits=["cosmos"])) == ["No Wizard can bind Cosmos."]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"game": "nethack-3.6", "spirits": ["Buer"]}, "has no spirits"),
        ({"spirits": ["Buer"] * 51}, "limit of 50"),
        ({"spirits": [" "]}, "needs 1 to"),
        ({"eyewear": {"item": "helmet"}}, "not worn over the eyes"),
        ({"alignment_record": 10**6}, "alignment_record"),
        ({"role": "Binder", "skills": {"healing": "expert"}, "spirits": ["Numina"]}, "above the cap"),
    ],
)
def test_nonsense_is_refused(keys, words):
    with pytest.raises(InputError, match=words):
        caster(**keys)
