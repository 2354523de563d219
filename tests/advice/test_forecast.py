from collections import defaultdict

import numpy as np
import pytest

from planner.advice.jobs import finish
from planner.advice.memory.forecast import forecast, safe_interval
from planner.advice.memory.leaps import Leaper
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_the_safe_interval_is_the_last_that_keeps_the_risk_within_one_percent():
    caster = hero(level=3, attributes={"int": 18})
    interval = finish(safe_interval(caster, caster.catalog.spells["slow monster"], 4_000, 50_000))
    assert (
        risk(caster, "slow monster", 4_000, interval, 50_000)
        <= 0.01
        < risk(caster, "slow monster", 4_000, interval + 1, 50_000)
    )
    assert finish(safe_interval(caster, caster.catalog.spells["finger of death"], 4_000, 50_000)) is None


def try_by_try(caster, spell, success, memory, every, turns):
    """The same rule on an array, which is quick enough for long forecasts."""
    rules, now = caster.rules.memory, caster.build.turn
    chances, forgotten = np.zeros(memory + 1), 0.0
    chances[memory] = 1
    for start in range(0, turns, every):
        lost = rules.lost(caster, now + start, now + min(start + every, turns))
        forgotten += chances[: lost + 1].sum()
        chances = raised = np.append(0, chances[lost + 1 :])
        for least, most, cap in rules.gains(caster, spell):
            sides = most - least + 1
            sums = np.concatenate((np.zeros(least + sides), raised, np.zeros(sides - 1))).cumsum()
            raised = (sums[sides:] - sums[:-sides]) / sides
            raised = np.append(raised[:cap], raised[cap:].sum())
        both = np.zeros(max(len(chances), len(raised)))
        both[: len(chances)] += (1 - success) * chances
        both[: len(raised)] += success * raised
        chances = both
    return forgotten


def caster_with(monkeypatch, success, game, intelligence=18, **keys):
    caster = hero(game, attributes={"int": intelligence}, **keys)
    monkeypatch.setattr(type(caster.rules.casting), "success_chance", lambda *_: success)
    return caster, caster.catalog.spells["slow monster"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "keys", "success", "memory", "every", "turns"),
    [
        ("slashem-0.0.7", {}, 0.01, 700, 5, 6_003),
        ("slashem-0.0.7", {}, 0.01, 199, 1, 1_200),
        ("slashem-0.0.7", {}, 0.1, 70_900, 249, 88_000),
        ("slashthem", {"worn": ["amulet of data storage"]}, 0.02, 900, 16, 12_000),
        ("grunthack", {}, 0.01, 130, 1, 2_000),
        ("grunthack", {}, 0.03, 10_100, 11, 13_700),
        ("evilhack", {}, 0.02, 400, 3, 5_000),
        ("hackem", {}, 0.03, 90_000, 50, 15_000),
    ],
)
def test_a_forecast_at_a_high_fail_equals_following_every_try(monkeypatch, game, keys, success, memory, every, turns):
    caster, spell = caster_with(monkeypatch, success, game, **keys)
    expected = try_by_try(caster, spell, success, memory, every, turns)
    assert 1e-7 < expected < 0.99
    assert risk(caster, spell.name, memory, every, turns) == pytest.approx(expected, abs=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "intelligence", "success", "memory", "every", "turns"),
    [
        ("grunthack", 18, 0.1, 2_000, 10, 60_000),
        ("grunthack", 18, 1, 10_000, 110, 108_000),
        ("evilhack", 7, 0.3, 1_500, 17, 45_000),
        ("hackem", 7, 0.3, 10_000, 160, 480_000),
    ],
)
def test_a_forecast_that_leaps_is_within_a_thousandth(monkeypatch, game, intelligence, success, memory, every, turns):
    caster, spell = caster_with(monkeypatch, success, game, intelligence)
    leaps, leap = [], Leaper.leap
    monkeypatch.setattr(Leaper, "leap", lambda *arguments: leaps.append(leap(*arguments)))
    expected = try_by_try(caster, spell, success, memory, every, turns)
    assert 0.1 < expected < 0.9
    assert risk(caster, spell.name, memory, every, turns) == pytest.approx(expected, abs=1e-3)
    assert leaps


@pytest.mark.parametrize(("game", "most"), [("slashem-0.0.7", 70_000), ("grunthack", 10_000), ("hackem", 10_500)])
def test_the_course_of_a_safe_spell_ends_near_the_cap_without_following_every_try(monkeypatch, game, most):
    caster, spell = caster_with(monkeypatch, 1, game)
    assert sum(1 for _ in forecast(caster, spell, 900, 1, 1_000_000, moments=50)) < 300
    assert finish(forecast(caster, spell, 900, 1, 1_000_000, moments=50)).course[-1] == (1_000_000, most, most, most)


def test_the_course_of_a_sure_cast_is_a_straight_line(monkeypatch):
    caster, spell = caster_with(monkeypatch, 1, "slashem-0.0.7")
    course = finish(forecast(caster, spell, 5_000, 600, 12_000, moments=4)).course
    assert [moment.likely for moment in course[:5]] == [5_000, 4_500, 4_000, 3_500, 3_000]
