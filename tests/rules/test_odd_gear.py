"""Things that are unidentified, loosely spelt or outside the tables: each counts, or draws a warning."""

import pytest

from planner.advice.combat.volleys import pairings
from planner.catalog.item import Item
from planner.rules.legality import warnings
from planner.rules.monster_multishot import MonsterShot
from tests.heroes import GAMES, hero

PLAIN = {"level": 5, "attributes": {"str": 14, "dex": 12, "con": 12, "int": 12, "wis": 12, "cha": 12}}


def fail(game, spell, role="Wizard", **keys):
    caster = hero(game, role, **PLAIN, **keys)
    return caster.rules.failure.fail(caster, caster.catalog.spells[spell])


@pytest.mark.parametrize("wand", ["wand of light", "wand", {"appearance": "oak wand"}])
def test_any_wand_aids_a_dnethack_wizard(wand):
    assert (fail("dnethack", "magic missile"), fail("dnethack", "magic missile", wielded=wand)) == (88, 84)


@pytest.mark.parametrize("bell", ["Bell of Opening", "The Bell of Opening", "bell of opening"])
def test_a_casting_aid_may_be_spelt_loosely(bell):
    assert fail("dnethack", "detect unseen", "Priest", wielded=bell) == 90


@pytest.mark.parametrize(
    ("game", "foreign", "own"),
    [("hackem", "ashwood staff", "staff of war"), ("sporkhack", "staff of war", "staff of battle")],
)
def test_a_staff_that_the_game_lacks_does_nothing(game, foreign, own):
    assert [fail(game, "magic missile", wielded=staff) for staff in (None, foreign, own)] == [90, 90, 40]


@pytest.mark.parametrize(
    ("game", "look", "warned"),
    [("sporkhack", "staff", True), ("dnethack", "strange broken crossbow", True), ("fourk", "runed broadsword", False)],
)
def test_an_unidentified_weapon_is_marked_where_its_kind_matters(game, look, warned):
    said = warnings(hero(game, wielded={"appearance": look}))
    assert any(f"Not exact: the unidentified {look}" in text for text in said) == warned


@pytest.mark.parametrize(
    ("keys", "condition"),
    [
        ({"worn": ["lenses"]}, "lenses"),
        ({"worn": ["The Eyes of the Overworld"]}, "lenses"),
        ({"worn": ["Amulet of Yendor"]}, "amulet"),
        ({"wielded": "the amulet of yendor"}, "amulet"),
    ],
)
def test_lenses_and_the_amulet_count_when_given_as_items(keys, condition):
    wearer = hero("nethack-3.6", **keys)
    assert [name for name in ("lenses", "amulet") if wearer.has(name)] == [condition]


def test_an_imitation_amulet_costs_nothing():
    assert not hero("nethack-3.6", worn=["cheap plastic imitation of the Amulet of Yendor"]).has("amulet")


@pytest.mark.parametrize("game", GAMES)
def test_a_curse_changes_a_monsters_volley_only_for_the_arrows_that_the_rules_name(game):
    anyone = hero(game)
    rules, monster = anyone.rules.monster_multishot, next(m for m in anyone.catalog.monsters.values() if m.throws)

    def volley(pair, buc):
        missile, launcher = anyone.held(Item(pair.missile, buc=buc)), anyone.held(pair.launcher and Item(pair.launcher))
        return dict(rules.volley(MonsterShot(missile, launcher, monster, None, anyone)))

    changed = {pair.missile for pair in pairings(anyone) if volley(pair, "cursed") != volley(pair, "uncursed")}
    assert changed == anyone.catalog.weapons.keys() & rules.elven_arrows
