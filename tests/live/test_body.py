"""Burden, healthstones, intrinsics and a running protection spell, pasted and followed."""

import pytest

from planner.character.build import Healthstones
from planner.game_text.actions import new_plan
from planner.game_text.agreement import agreement
from planner.game_text.importing import screens_in
from planner.live.plans import FollowGame, plan_of_view
from planner.planning.present import hero_in
from tests.game_text.test_following_up import GAME, WHO, after, status
from tests.live.staged import Stage

CLOAK = "a - a +0 cloak of magic resistance (being worn)"


def pasted(text):
    return new_plan(screens_in(WHO + text), GAME)


def whole_pack(*lines):
    return "Coins\n$ - 5 gold pieces\nWeapons\nq - a quarterstaff\nArmor\n" + "\n".join(lines) + "\n(end)\n"


@pytest.mark.parametrize(
    ("word", "burden"), [("Burdened", "burdened"), ("Overtaxed", "overtaxed"), ("Strs", "stressed")]
)
@pytest.mark.slow
def test_burden_comes_and_goes_with_the_status_line(word, burden):
    plan = pasted(f"{status().rstrip()} Hungry {word}\n")
    assert plan.character.burden == burden
    assert after(plan, status(turn=101)).character.burden == "unencumbered"


def test_healthstones_are_counted_and_one_of_unknown_blessing_is_taken_as_cursed():
    stones = "Gems", "g - 2 blessed healthstones", "h - a healthstone", "i - a gray stone called healthstone"
    assert pasted(whole_pack(CLOAK, *stones) + status()).character.healthstones == Healthstones(blessed=2, cursed=1)


def test_a_listed_property_is_an_intrinsic_only_if_no_gear_gives_it():
    listing = "You are fire resistant.\nYou are magic-protected.\nYou are 50% cold resistant.\n"
    plan = pasted(whole_pack(CLOAK) + listing + status())
    assert plan.character.intrinsics == ("fire resistance",)
    undressed = after(plan, whole_pack("a - a +0 cloak of magic resistance") + status(turn=120, ac=10))
    assert hero_in(undressed).properties == {"fire resistance"}
    assert pasted(listing + status()).character.intrinsics == ()


def followed(stage, plan):
    stage.wait(1)
    return FollowGame(stage.view).apply(plan).plan


def test_a_resistance_is_followed_from_its_corpse_to_the_gremlin():
    stage = Stage()
    plan = plan_of_view(stage.view)
    stage.say(
        "You finish eating the fire ant corpse.  You feel a momentary chill.", 'You read: "You feel wide awake.".'
    )
    plan = followed(stage, plan)
    assert plan.character.intrinsics == ("fire resistance",)
    stage.say("You feel warmer.")
    assert followed(stage, plan).character.intrinsics == ()


def test_a_spell_of_resistance_is_not_taken_for_a_corpse():
    stage = Stage(spells=("endure heat",))
    plan = plan_of_view(stage.view)
    stage.spell_menu(choice="endure heat")
    stage.say("You feel a momentary chill.")
    assert followed(stage, plan).character.intrinsics == ()


@pytest.mark.parametrize("has_seen_the_pack", [True, False])
def test_the_golden_haze_accounts_for_a_better_ac(has_seen_the_pack):
    stage = Stage()
    if has_seen_the_pack:
        stage.inventory(CLOAK)
    plan = plan_of_view(stage.view)
    for message, ac, points in (
        ("The air around you begins to shimmer with a golden haze.", 6, 3),
        ("The golden haze around you becomes less dense.", 7, 2),
        ("The golden haze around you disappears.", 9, 0),
    ):
        stage.say(message)
        stage.status(ac=ac)
        plan = followed(stage, plan)
        assert (plan.character.spell_protection, plan.character.protection, hero_in(plan).ac) == (points, 0, ac)
        assert agreement(plan).differences == ()
