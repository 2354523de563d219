"""Spirits and their kindred keys in a plan: saved, unbound, and taken to another game."""

import json
from pathlib import Path

from planner.character.plan import plan_of
from planner.formats.plan_file import write_plan
from planner.opening import plan_from
from planner.planning.actions.spirits import SetSpirits
from planner.planning.conversion import convert
from planner.planning.present import hero_in
from tests.heroes import hero


def binders_plan():
    keys = {"eyewear": {"item": "soul-lens"}, "alignment_record": 22, "conditions": ["insight"], "level": 14}
    annulus = {"item": "lightsaber", "artifact": "The Annulus"}
    binder = hero("dnethack", "Binder", wielded=annulus, spirits=["Buer", "Eve"], skills={"healing": "expert"}, **keys)
    return plan_of(binder.build)


def test_they_are_saved_and_opened_whole():
    saved = (Path(__file__).parents[1] / "formats" / "fixtures" / "format-2-spirits.spellplan").read_text("utf-8")
    assert plan_from(saved)[0] == binders_plan()
    assert json.loads(write_plan(binders_plan()))["character"]["spirits"] == ["Buer", "Eve"]


def test_they_survive_a_move_within_the_family():
    plan, dropped = convert(binders_plan(), game="notdnethack")
    there = hero_in(plan)
    assert (dropped, there.build.spirits, there.build.alignment_record) == ([], ("Buer", "Eve"), 22)
    assert (there.wielded.name, there.in_slot("face").name) == ("lightsaber", "soul-lens")


def test_a_game_without_them_names_each():
    plan, dropped = convert(binders_plan(), game="nethack-3.6")
    named = {"the bond with Buer", "the bond with Eve", "the alignment record", "soul-lens", "the condition “insight”"}
    assert named <= set(dropped)
    assert (plan.character.spirits, plan.character.alignment_record) == ((), 0)


def test_unbinding_a_spirit_takes_the_ranks_that_it_allowed_and_says_so():
    applied = SetSpirits(("Eve",)).apply(binders_plan())
    assert (applied.plan.character.skills, applied.dropped) == ({}, ("Expert in healing (now Unskilled)",))
