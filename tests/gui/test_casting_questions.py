"""What players ask of the Play and Spells pages. Each answer is at most three actions away."""

import pytest

from planner.planning.starting import starting_build, starting_plan
from planner.reports.places import Page
from tests.heroes import example

pytestmark = pytest.mark.slow


def test_why_does_my_spell_fail(playing):
    player = playing(level=12, attributes={"int": 19}, worn=["leather armor", "iron shoes", "dented pot"])
    player.select("Spells", "slow monster")
    assert player.read("Why").startswith("Your armour gets in the way.")
    assert "without the leather armor" in player.read("Why")
    player.click("The full working")
    assert "iron shoes: metallic +2" in player.read("Working")


def test_why_does_one_shield_ruin_my_casting(playing):
    player = playing(worn=["elven shield"], spells={"force bolt": 9_000})
    assert "the elven shield weighs 50, more than a small shield's 30" in player.read("Why")
    player.click("The full working")
    assert "heavy shield, ÷ 4" in player.read("Working")


def test_is_casting_hopeless_for_my_fighter(playing):
    player = playing(starting_plan(starting_build("nethack-3.6", "Barbarian")))
    player.select("Spells", "finger of death")
    assert "This Barbarian cannot reach 0%. The best case is" in player.read("Advice")
    player.select("Spells", "force bolt")
    assert player.all_named("Apply")


def test_does_my_quarterstaff_help(playing):
    player = playing(
        game="nethack-5.0", level=3, attributes={"int": 18}, spells={"magic missile": 9_000}, wielded="quarterstaff"
    )
    assert "Wielding the quarterstaff helps: it would be 39% without." in player.read("Why")


def test_what_does_one_identify_cost(playing):
    player = playing(example())
    player.select("Spells", "identify")
    assert player.read("One success") == (
        "On average one success takes 7.1 tries, 98.7 Pw and no nutrition. That much Pw comes back in about 789 turns."
    )


def test_how_many_more_can_i_cast(playing):
    player = playing(example())
    player.pick("Spells to show", "Known only")
    player.click("More columns")
    player.sort("Spells", "Casts left")
    assert [row["Casts left"] for row in player.rows("Spells").values()][1:] == ["0", "0", "0", "1", "1", "1"]


def test_what_does_the_amulet_do(playing):
    player = playing(example())
    player.click("Amulet")
    assert player.rows("Spells")["fireball"]["Pw"] == "21–60"


def test_can_casting_from_health_kill_me(playing):
    player = playing(example())
    player.select("Spells", "fireball")
    assert "HP 31 → 19. It cannot kill you." in player.read("Cast now")
    player.click("Amulet")
    assert "can kill you: 55%" in player.read("Danger")


def test_what_does_this_spell_do(playing):
    player = playing()
    player.select("Spells", "passwall")
    assert player.read("What it does").endswith("Lets you walk through walls for a time.")


def test_which_spells_can_i_cast_with_no_pw_and_8_hp(playing):
    spells = dict.fromkeys(("force bolt", "magic missile", "sleep"), 9_000)
    player = playing(level=12, skills={"attack": "skilled"}, pw=0, max_pw=60, hp=8, max_hp=40, spells=spells)
    player.open(Page.PLAY)
    now = [row["If you cast now"] for row in player.rows("Known spells").values()]
    assert now[:2] == ["from health: HP 8 → 3", "☠ kills you"]
    assert now[2].startswith("refused; enough Pw in about ")
