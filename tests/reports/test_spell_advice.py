"""Why a Fail is high, what would help, and what is worth doing."""

import pytest
from msgspec.structs import replace

from planner.advice.jobs import finish
from planner.advice.unidentified import Assume
from planner.character.plan import plan_of
from planner.planning.actions.path import SetWanted
from planner.planning.present import hero_in
from planner.planning.starting import starting_build, starting_plan
from planner.planning.trimmed import lasting_with_spells
from planner.reports.play.worth_doing import slow_tips, worth_doing
from planner.reports.spells.cause import cause, working_prose
from planner.reports.spells.help import what_would_help
from tests.heroes import GAMES, example, hero, spell
from tests.reports.test_reports import text_of


def help_with(plan, name):
    caster = hero_in(plan)
    best = caster.rules.failure.best_possible(caster, spell(caster, name))
    return finish(what_would_help(plan, caster, spell(caster, name), best, Assume.WORST))


def tips(plan):
    caster = hero_in(plan)
    found = worth_doing(plan, caster, finish(slow_tips(*lasting_with_spells(plan, caster))))
    return {tip.sentence.text: tip for tip in found}


def test_the_working_shows_the_minimum_that_cancels_a_bonus():
    wizard = hero(worn=["robe of power"])
    assert "raised to the minimum, 5" in text_of(working_prose(wizard, spell(wizard, "light")))


def test_armour_is_not_spoken_of_where_none_is_worn():
    bare = hero("nethack-3.6")
    assert "armour" not in cause(bare, spell(bare, "finger of death")).text


def test_armour_is_not_cleared_just_because_fail_is_100_without_it():
    wizard = hero("nethack-3.6", worn=["plate mail"])
    assert "Your armour hinders it too" in cause(wizard, spell(wizard, "finger of death")).text


def test_the_greater_cause_comes_first():
    priestess = hero_in(example("dNetHack"))
    text = cause(priestess, spell(priestess, "haste self")).text
    assert text.startswith("A level 3 spell is too hard for your ")
    assert text.endswith("Your armour makes it worse. It would be 59% without the buckler.")


def test_no_shield_is_too_heavy_in_a_game_without_that_rule():
    wizard = hero("fiqhack", worn=["large shield"])
    text = cause(wizard, spell(wizard, "fireball")).text
    assert "Your armour" in text and "heavy" not in text


def test_a_new_necromancer_is_told_from_which_level_and_what_pw_he_needs():
    advice = help_with(starting_plan(starting_build("slashem-0.0.7", "Necromancer")), "summon undead")
    assert advice.verdict.text == "It needs 25 Pw, and your maximum is 7. You are likely to have enough from XL 5."
    assert advice.first[0].sentence.text == "Reach Expert in attack at XL 6: 0%"
    assert "You have the slots from XL 6." in advice.first[0].detail


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_applied_advice_gives_its_figure_and_spends_no_slot_that_is_not_there(game):
    plan = starting_plan(starting_build(game, "Wizard"))
    advice = help_with(plan, "fireball")
    assert advice.first
    for suggestion in (*advice.first, *advice.more):
        after = hero_in(suggestion.action.apply(plan).plan)
        rules = after.rules
        figure = rules.failure.fail_or_cost(after, spell(after, "fireball"))
        assert suggestion.sentence.text.endswith(f": {figure:,}{rules.failure.unit}")
        assert rules.skills.slots_spent(after) <= rules.skills.slots_earned(after)


def test_the_example_has_memory_skill_and_armour_to_see_to():
    first, *others = tips(example())
    assert first == "detect monsters is forgotten in 2,400 turns, on turn 16,600."
    assert "Skilled in divination takes identify from 86% to 3%, and helps 1 more spell." in others
    assert "Wearing the small shield gains 1 AC, and none of your spells suffers." in others


def test_a_wanted_spell_counts_in_what_is_worth_doing():
    plan = plan_of(hero("nethack-3.6", level=10, attributes={"int": 16}).build)
    assert tips(plan) == {}
    [(words, tip)] = tips(SetWanted("fireball", True).apply(plan).plan).items()
    assert words.startswith("Basic in attack takes fireball from ")
    assert tip.detail == "It costs 1 skill slot, and you have 9 free."


@pytest.mark.parametrize(("buc", "is_suggested"), [("uncursed", True), ("cursed", False)])
def test_a_cursed_piece_is_not_to_be_taken_off(buc, is_suggested):
    wizard = hero("nethack-3.6", level=5, worn=[{"item": "plate mail", "buc": buc}], spells={"force bolt": 9_000})
    assert any(words.startswith("Taking off the plate mail") for words in tips(plan_of(wizard.build))) == is_suggested


@pytest.mark.slow
def test_slow_suggestions_are_not_redone_as_the_turns_pass():
    plan = example()
    later = replace(plan, character=replace(plan.character, turn=15_000, hp=3, pw=0))
    (before, hero_before), (after, hero_after) = (lasting_with_spells(each, hero_in(each)) for each in (plan, later))
    assert (before, hero_before.build) == (after, hero_after.build)


def test_a_spell_that_always_fails_names_all_that_is_lacking():
    knight = hero(game="nethack-5.0", role="Knight", level=14, attributes={"wis": 17}, skills={"attack": "basic"})
    text = cause(knight, spell(knight, "finger of death")).text
    assert text.startswith("A level 7 spell is too hard for your XL, Wis and attack skill.")
