"""The moving clock, and schedules."""

import pytest
from msgspec.structs import replace

from planner.advice.jobs import finish
from planner.advice.memory.schedule import follow, keep_until
from planner.character.plan import Book, Step, StepAction, plan_of
from planner.planning import present
from planner.planning.edits import with_character
from tests.heroes import hero


def plan_with(spells, books=(), **keys):
    return replace(plan_of(hero(spells=spells, turn=1_000, **keys).build), books=tuple(books))


def left(plan, name):
    now = present.hero_in(plan)
    return present.memory_left(now, now.catalog.spells[name], plan.spells[name])


def refusals(plan, *steps):
    plan = replace(plan, schedule=steps)
    return [outcome.refusal for outcome in follow(plan, present.hero_in(plan))[1]]


def test_advancing_the_turn_ages_every_spell_and_going_back_undoes_it():
    plan = present.remember(plan_with({"light": 3_000, "sleep": 0}), "knock", 1_001, 2_000)
    later = with_character(plan, turn=2_500)
    assert [left(later, name) for name in later.spells] == [(1_500, 1_500), (0, 0), (0, 500)]
    assert present.hero_in(later).build.spells["knock"] == 0
    assert left(with_character(later, turn=500), "sleep") == (0, 0)


def test_just_cast_and_just_reread():
    plan = plan_with({"light": 69_800, "knock": 3_000}, [Book("knock", charges=2)])
    assert left(present.just_cast(plan, "light"), "light") == (70_000, 70_000)
    reread = present.just_reread(plan, "knock")
    assert (left(reread, "knock"), reread.books) == ((13_000, 13_000), (Book("knock", charges=1, times_read=1),))
    evil = plan_with({"light": 1_000}, game="evilhack", attributes={"int": 18})
    assert left(present.just_cast(evil, "light"), "light") == (1_054, 1_233)
    assert left(present.just_reread(evil, "light"), "light") == (20_001, 20_001)


def test_steps_that_the_game_would_refuse():
    plan = plan_with({"light": 5_000, "knock": 5_000}, [Book("light", "blessed", times_read=3)], game="nethack-3.6")
    early, fine, worn_out, bookless = refusals(
        plan, Step(3_999, "light"), Step(4_000, "light"), Step(23_000, "light"), Step(23_001, "knock")
    )
    assert (early, fine) == ("too early: rereading opens on turn 4,000", None)
    assert "reading left" in worn_out
    assert bookless == "you do not own its book"


def test_reinforce_memory_has_a_window_and_a_wait():
    plan = plan_with({"light": 5_000, "knock": 5_000})
    early, fine, waiting = refusals(
        plan,
        Step(4_999, "light", StepAction.REINFORCE),
        Step(5_000, "light", StepAction.REINFORCE),
        Step(5_900, "knock", StepAction.REINFORCE),
    )
    assert (early, fine) == ("too early: it works from turn 5,000", None)
    assert "ready until turn 6,484" in waiting


@pytest.mark.parametrize(
    ("keys", "books", "until", "readings", "lost"),
    [
        ({"game": "nethack-3.6"}, ["light", "knock"], 5_999, 0, {}),
        ({"game": "nethack-3.6"}, ["light", "knock"], 25_999, 2, {}),
        ({"game": "nethack-3.6"}, ["light", "knock"], 26_000, 4, {}),
        ({"game": "nethack-3.6"}, ["light"], 20_000, 1, {"knock": 6_000}),
        ({"role": "Priest"}, ["light", "knock"], 30_000, 6, {}),
        ({}, ["light", "knock"], 30_000, 3, {}),
        ({}, ["light"], 30_000, 3, {}),
        ({}, ["knock"], 30_000, 3, {}),
        ({"game": "fiqhack"}, ["light", "knock"], 70_000, 2, {"light": 65_800, "knock": 65_800}),
    ],
)
def test_the_fewest_readings_that_keep_every_spell(keys, books, until, readings, lost):
    plan = plan_with({"light": 5_000, "knock": 5_000}, [Book(name, "blessed") for name in books], **keys)
    upkeep = finish(keep_until(plan, present.hero_in(plan), until))
    assert (upkeep.readings, upkeep.lost) == (readings, lost)
    courses, outcomes = follow(replace(plan, schedule=upkeep.steps), present.hero_in(plan))
    assert not any(outcome.refusal for outcome in outcomes)
    assert all(course.forgotten_on > until for name, course in courses.items() if name not in lost)
