"""Prices, fights and the cheapest fix."""

import pytest
from hypothesis import given, settings
from msgspec.structs import astuple

from planner.advice.casting.changes import Advance, Equip, action_for, price_of
from planner.advice.casting.improve import advise
from planner.advice.casting.prices import casts_left, effort, fatal_hp
from planner.advice.combat.fight import fight
from planner.advice.jobs import finish
from planner.catalog.item import Item
from planner.character.plan import plan_of
from planner.planning.present import hero_in
from tests.heroes import GAMES, chances, draw_hero, hero, spell


def mage(**keys):
    return hero(**{"level": 12, "attributes": {"int": 18}, "skills": {"matter": "skilled"}, "pw": 8, "hp": 31} | keys)


def test_one_success_counts_the_failures():
    priest = hero("nethack-3.6", "Valkyrie", level=6, attributes={"wis": 12})
    light = spell(priest, "light")
    works = 1 - priest.rules.failure.fail(priest, light) / 100
    assert 0 < works < 1
    assert astuple(effort(priest, light)) == pytest.approx((1 / works, 5 + 2 * (1 / works - 1), 0, 10 / works))
    assert effort(priest, spell(priest, "finger of death")) is None


def test_an_enchant_spell_mostly_does_nothing():
    master = mage(
        level=30, attributes={"int": 25}, skills={"enchantment": "expert"}, skill_caps={"enchantment": "expert"}
    )
    assert master.rules.failure.fail(master, spell(master, "enchant weapon")) == 0
    assert astuple(effort(master, spell(master, "enchant weapon")))[:2] == pytest.approx((8, 8 * 35))


@pytest.mark.parametrize(
    ("keys", "casts"),
    [
        ({"pw": 24}, (4, 4)),
        ({"pw": 4}, (0, 0)),
        ({"pw": 30, "conditions": ["amulet"]}, (2, 5)),
        ({"game": "evilhack", "role": "Infidel", "pw": 5, "hp": 21}, (4, 4)),
    ],
)
def test_casts_left(keys, casts):
    caster = hero(**keys)
    assert casts_left(caster, caster.rules.casting.price(caster, spell(caster, "light"))) == casts


def test_the_hp_at_which_casting_kills():
    assert fatal_hp(mage(), spell(mage(), "fireball")) == 12
    assert fatal_hp(mage(conditions=["amulet"]), spell(mage(), "fireball")) == 52
    assert fatal_hp(mage(skills={}), spell(mage(), "fireball")) == 0


@pytest.mark.parametrize(
    ("from_health", "keep_hp", "tries", "casts", "dead"),
    [(False, 1, 0, 0, 0), (True, 20, 0, 0, 0), (True, 19, 1, 1, 0), (True, 1, 1, 1, 0), (True, 0, 2, 1, 1)],
)
def test_a_fight_stops_where_the_player_would(from_health, keep_hp, tries, casts, dead):
    result = finish(fight(mage(), spell(mage(), "fireball"), from_health=from_health, keep_hp=keep_hp))
    assert (len(result.rounds), result.casts, result.rounds[-1].dead if tries else 0) == (tries, casts, dead)


def test_a_failure_leaves_pw_for_another_try():
    caster = hero("nethack-3.6", level=3, attributes={"int": 18}, pw=15)
    result = finish(fight(caster, spell(caster, "magic missile"), from_health=False, keep_hp=1))
    assert [each.made for each in result.rounds] == pytest.approx([1, 0.39])
    assert [each.succeeded for each in result.rounds] == pytest.approx([0.61, 1 - 0.39**2])


def test_becoming_weak_can_end_a_fight():
    frail = hero(level=10, attributes={"str": 4, "int": 14}, nutrition=55, pw=100)
    assert len(finish(fight(frail, spell(frail, "force bolt"), from_health=False, keep_hp=1)).rounds) == 1


def test_the_cheapest_fix_is_the_armour():
    wizard = hero(level=12, attributes={"int": 19}, worn=["ring mail", "low boots"])
    advice = finish(advise(wizard, spell(wizard, "slow monster"), [Item("robe")], 0))
    assert [change.words(wizard) for change in advice.shortest.changes] == ["wear the robe"]
    assert price_of(wizard, spell(wizard, "slow monster"), advice.shortest.changes)[0].startswith("AC ")
    assert "take off the ring mail" in [fix.changes[0].words(wizard) for fix in advice.singles]


def test_a_hopeless_role_gets_its_best_case():
    brute = hero("nethack-3.6", "Barbarian", attributes={"int": 7})
    advice = finish(advise(brute, spell(brute, "finger of death"), [], 0))
    assert advice.shortest is None
    assert 0 < advice.with_top_stat <= advice.best_case.fail_or_cost < 100


def test_a_staff_is_advised_only_where_it_helps():
    for game, helps in (("nethack-5.0", True), ("nethack-3.6", False)):
        wizard = hero(game, level=3, attributes={"int": 18})
        singles = finish(advise(wizard, spell(wizard, "magic missile"), [], 0)).singles
        assert ("wield the quarterstaff" in [fix.changes[0].words(wizard) for fix in singles]) == helps


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=3)
@given(chance=chances)
def test_applying_advice_gives_the_promised_figure(game, chance):
    caster = draw_hero(chance, game)
    chosen = spell(caster, next(iter(caster.build.spells)))
    advice = finish(advise(caster, chosen, list(caster.build.worn), caster.rules.failure.best_possible(caster, chosen)))
    for fix in (*advice.singles, advice.best_case):
        after = hero_in(action_for(caster, fix.changes).apply(plan_of(caster.build)).plan)
        assert after.rules.failure.fail_or_cost(after, chosen) == fix.fail_or_cost
    assert all(advice.best_case.fail_or_cost <= fix.fail_or_cost for fix in advice.singles)


def test_the_best_case_counts_a_staff_that_helps_only_after_growth():
    valkyrie = hero("nethack-5.0", "Valkyrie", attributes={"wis": 7})
    best = finish(advise(valkyrie, spell(valkyrie, "dig"), [], 0)).best_case
    assert "wield the quarterstaff" in [change.words(valkyrie) for change in best.changes]
    assert best.fail_or_cost == 31


def test_several_changes_have_one_net_price():
    wizard = hero("nethack-3.6", worn=["ring mail", "cloak of magic resistance"])
    changes = [Equip("suit", None), Equip("cloak", Item("robe"), owned=False), Advance(3)]
    assert price_of(wizard, spell(wizard, "sleep"), changes) == [
        "AC 6 → 8.",
        "You lose magic resistance.",
        "You do not own the robe.",
        "Changing takes about 7 turns.",
        "It needs 2 more levels.",
    ]


@pytest.mark.parametrize(("role", "is_stuck"), [("Wizard", True), ("Infidel", False)])
def test_a_cursed_cloak_is_in_the_way_unless_curses_do_not_stick(role, is_stuck):
    caster = hero("evilhack", role, worn=["ring mail", {"item": "oilskin cloak", "buc": "cursed"}])
    assert (
        "A curse must be lifted first." in price_of(caster, spell(caster, "sleep"), [Equip("suit", None)])
    ) == is_stuck
