from collections import defaultdict

import pytest

from planner.advice.jobs import finish
from planner.advice.memory.forecast import forecast, safe_interval
from tests.heroes import hero


def turn_by_turn(caster, spell, memory, every, turns):
    """The rule as it is stated, with no short cut."""
    rules, success = caster.rules.memory, caster.rules.casting.success_chance(caster, spell)
    chances, forgotten, now = {memory: 1.0}, 0.0, caster.build.turn
    for start in range(0, turns, every):
        end, after = min(start + every, turns), defaultdict(float)
        for left, p in chances.items():
            left -= rules.lost(caster, now + start, now + end)
            if left <= 0:
                forgotten += p
                continue
            after[left] += p * (1 - success)
            for raised, q in rules.after_cast(caster, spell, left):
                after[raised] += p * success * q
        chances = after
    return forgotten


def risk(caster, name, memory, every, turns):
    return finish(forecast(caster, caster.catalog.spells[name], memory, every, turns)).p_forgotten


@pytest.mark.parametrize(
    ("keys", "memory", "every", "turns"),
    [
        ({}, 1_200, 250, 20_000),
        ({}, 777, 213, 9_999),
        ({}, 801, 200, 30_100),
        ({}, 69_900, 1_000, 92_000),
        ({}, 300, 100, 100_000),
        ({"game": "slashthem", "worn": ["amulet of data storage"]}, 900, 350, 20_000),
        ({"game": "grunthack"}, 300, 70, 1_000),
        ({"game": "grunthack"}, 9_990, 2_050, 10_260),
        ({"game": "evilhack"}, 200, 90, 720),
        ({"game": "hackem"}, 15_000, 5_400, 16_500),
    ],
)
def test_the_forecast_equals_following_every_try(keys, memory, every, turns):
    caster = hero(level=3, attributes={"int": 18, "dex": 12}, **keys)
    spell = caster.catalog.spells["slow monster"]
    expected = turn_by_turn(caster, spell, memory, every, turns)
    assert 0.0001 < expected < 0.9999
    assert risk(caster, spell.name, memory, every, turns) == pytest.approx(expected, abs=1e-5)


def test_every_500_turns_keeps_a_spell_only_at_no_fail():
    sure = hero(level=12, attributes={"int": 18})
    assert risk(sure, "force bolt", 10_000, 500, 1_000_000) == 0
    assert risk(sure, "force bolt", 500, 500, 1_000_000) == 1
    assert risk(sure.changed(attributes={"int": 14}), "force bolt", 10_000, 500, 1_000_000) == pytest.approx(1)


def test_without_a_gain_memory_simply_runs_out():
    caster = hero("nethack-3.6")
    assert [risk(caster, "force bolt", 2_000, 10, turns) for turns in (1_999, 2_000)] == [0, 1]
    assert risk(hero("fiqhack"), "force bolt", -1, 10, 1_000_000) == 0
    assert risk(hero("evilhack", race="illithid"), "psionic wave", 5, 10, 1_000_000) == 0


def test_a_million_tries_stop_once_the_rest_cannot_matter():
    caster = hero(level=3, attributes={"int": 18})
    assert sum(1 for _ in forecast(caster, caster.catalog.spells["slow monster"], 10_000, 1, 1_000_000)) < 200


def test_the_safe_interval_is_the_last_that_keeps_the_risk_within_one_percent():
    caster = hero(level=3, attributes={"int": 18})
    interval = finish(safe_interval(caster, caster.catalog.spells["slow monster"], 4_000, 50_000))
    assert (
        risk(caster, "slow monster", 4_000, interval, 50_000)
        <= 0.01
        < risk(caster, "slow monster", 4_000, interval + 1, 50_000)
    )
    assert finish(safe_interval(caster, caster.catalog.spells["finger of death"], 4_000, 50_000)) is None
