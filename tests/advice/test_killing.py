"""Casts to kill a monster, each figure against a slower way of finding it."""

from itertools import islice
from math import inf

import pytest

from planner.advice.combat.best_spell import best_spell, options_of
from planner.advice.combat.fight import fight_to_kill
from planner.advice.combat.killing import alive_after, can_kill, killed_within, mean_casts
from planner.advice.combat.quick_casts import quick_mean_casts
from planner.advice.jobs import finish
from planner.catalog.errors import InputError
from planner.query.protocol import answer
from planner.rules.casting import CastResult
from planner.rules.chance import certain
from tests.heroes import GAMES, hero, spell


def aimed(caster, name, monster):
    target = caster.rules.targets.usual(caster.catalog.monsters[monster])
    strike = caster.rules.damage.strike(caster, spell(caster, name), target)
    return strike, caster.rules.monster_hp.roll(caster, target).chances


def ask_kill(name, monster, tries, **build):
    return answer(
        {"ask": "kill", "build": {"role": "Wizard", **build}, "spell": name, "monster": monster, "tries": tries}
    )


@pytest.mark.parametrize(
    ("game", "name", "monster", "intelligence"),
    [
        ("nethack-3.4", "force bolt", "gnome lord", 8),  # It can heal, which counts as 0.
        ("nethack-3.6", "drain life", "newt", 18),
        ("slashem-0.0.7", "finger of death", "troll", 18),
        ("evilhack", "power word kill", "minotaur", 18),
        ("dnethack", "fire storm", "troll", 18),
    ],
)
def test_the_chance_of_a_kill_is_that_of_following_each_hp(game, name, monster, intelligence):
    strike, hp = aimed(hero(game, level=8, attributes={"int": intelligence}), name, monster)

    def after_a_try(left):
        lost = strike.outcomes(left) if left else certain(0)
        hit = lost.map(lambda points: 0 if points is None else max(left - max(points, 0), 0))
        return type(hit)([(left, 0.4), *((after, 0.6 * p) for after, p in hit)])

    left = hp
    for tries in (1, 2, 3):
        left = left.bind(after_a_try)
        assert killed_within(strike, hp, 0.6, tries) == pytest.approx(left.chance_that(lambda points: points == 0))
    assert mean_casts(strike, hp) == pytest.approx(1 + sum(islice(alive_after(strike, hp), 300)))


@pytest.mark.parametrize(
    ("game", "name"), [("nethack-3.6", "fireball"), ("dnethack", "lightning storm"), ("evilhack", "dispel evil")]
)
@pytest.mark.parametrize("monster", ["jackal", "troll", "Asmodeus"])
def test_the_quick_count_of_casts_is_the_exact_one(game, name, monster):
    skills = {spell(hero(game), name).school: "skilled"}
    caster = hero(game, level=20, skills=skills, skill_caps=skills)
    target = caster.rules.targets.usual(caster.catalog.monsters[monster])
    strike, hp = aimed(caster, name, monster)
    quick = quick_mean_casts(strike, caster.rules.monster_hp.roll(caster, target)) if can_kill(strike) else inf
    assert quick == pytest.approx(mean_casts(strike, hp), rel=1e-5)


def test_kill_counts_the_menus_fail():
    build = {"game": "nethack-3.6", "level": 1, "attributes": {"int": 10}}
    fail = answer({"ask": "spells", "build": {"role": "Wizard", **build}})["fail"]["force bolt"] / 100
    # A lichen has AC 9 and d4 HP. The bolt hits 18 times in 20, and 2d12 falls short of its HP 4 times in 4 × 144.
    once = (1 - fail) * 0.9 * (1 - 4 / 576)
    assert 0 < fail < 1
    assert ask_kill("force bolt", "lichen", 1, **build)["p_killed"] == pytest.approx(once)
    assert ask_kill("force bolt", "lichen", 0, **build)["p_killed"] == 0


@pytest.mark.parametrize("name", ["sleep", "healing", "detect food"])
def test_a_spell_that_can_do_no_harm_is_an_error(name):
    with pytest.raises(InputError, match="can do no harm"):
        ask_kill(name, "newt", 3)


def test_an_immune_monster_is_never_killed():
    assert ask_kill("magic missile", "gray dragon", 50, level=20)["p_killed"] == 0


@pytest.mark.parametrize("tries", [-1, 1_001])
def test_tries_have_limits(tries):
    with pytest.raises(InputError, match="tries"):
        ask_kill("force bolt", "newt", tries)


@pytest.mark.parametrize(
    ("game", "conditions"), [("nethack-3.6", []), ("nethack-3.6", ["amulet"]), ("slashem-0.0.7", [])]
)
def test_a_kill_from_present_pw_is_that_of_following_each_try(game, conditions):
    caster = hero(game, attributes={"int": 9}, pw=13, max_pw=13, hp=8, max_hp=8, conditions=conditions, level=3)
    bolt, (strike, hp) = spell(caster, "force bolt"), aimed(caster, "force bolt", "gnome lord")
    alive, known = [1.0, *islice(alive_after(strike, hp), 20)], {}

    def killed(pw, health, casts):
        if (pw, health, casts) not in known:
            outcomes = caster.rules.casting.outcomes(caster.changed(pw=pw, hp=health), bolt, True)
            useful = outcomes.given(lambda each: each.result != CastResult.REFUSED or each.pw != pw)
            known[pw, health, casts] = sum(
                p * (alive[casts] - alive[casts + 1] + killed(each.pw, each.hp, casts + 1))
                if each.result == CastResult.CAST
                else p * killed(each.pw, each.hp, casts)
                for each, p in useful
                if each.result != CastResult.DIED
            )
        return known[pw, health, casts]

    ending = finish(fight_to_kill(caster, bolt, alive_after(strike, hp), from_health=True, keep_hp=0))
    assert 0 < ending.killed < 1
    assert ending.killed == pytest.approx(killed(13, 8, 0), abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_quick_choice_of_best_spell_is_the_cheapest(game):
    caster = hero(game, level=20, attributes={"int": 18}, skills={"attack": "skilled"})
    options = [each for each in options_of(caster, caster.catalog.spells) if each.spell.name != "finger of death"]
    for monster in list(caster.catalog.monsters)[::17]:
        strikes = {each.spell.name: (*aimed(caster, each.spell.name, monster), each.cost) for each in options}
        costs = {name: mean_casts(one, hp) * cost for name, (one, hp, cost) in strikes.items() if one and can_kill(one)}
        best = best_spell(options, caster.rules.targets.usual(caster.catalog.monsters[monster]))
        if costs:
            assert costs[best.spell.name] == pytest.approx(min(costs.values()), rel=1e-5)


def test_a_dragon_of_level_0_has_the_hp_of_any_monster_of_that_level():
    build = {"game": "nethack-3.6", "role": "Wizard", "level": 14, "attributes": {"int": 18}}
    question = {"ask": "kill", "build": build, "spell": "fireball", "monster": "blue dragon", "monster_level": 0}
    caster = hero("nethack-3.6", level=14, attributes={"int": 18})
    works = caster.rules.casting.success_chance(caster, spell(caster, "fireball"))
    # Even a resisted 12d6 does more than its d4 HP.
    assert answer(question | {"tries": 1})["p_killed"] == pytest.approx(works)
    assert works > 0
