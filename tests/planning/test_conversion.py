import pytest
from hypothesis import given, settings

from planner.character.plan import plan_of
from planner.formats.plan_file import write_plan
from planner.opening import plan_from
from planner.planning.conversion import convert
from planner.planning.present import hero_in
from tests.heroes import GAMES, chances, draw_hero, example, hero


def test_another_game_keeps_what_fits_and_names_the_rest():
    plan, dropped = convert(example(), game="nethack-3.6")
    there = hero_in(plan)
    assert (there.role, there.race, there.level, there.cloak.name) == ("Wizard", "elf", 12, "cloak of magic resistance")
    assert dropped == ["robe of power", "the planned steps in body"]
    assert len(plan.loadouts) == 3


def test_another_role_holds_skills_to_its_caps():
    plan, dropped = convert(example(), role="Valkyrie")
    assert "elf (now human)" in dropped
    assert "Skilled in attack (now Unskilled)" in dropped
    assert plan.spells == example().spells


def test_a_name_that_gains_or_loses_its_material():
    there, _ = convert(plan_of(hero("nethack-3.6", worn=["leather armor"]).build), game="evilhack")
    assert hero_in(there).suit.name == "armor"
    assert hero_in(convert(there, game="nethack-3.6")[0]).suit.name == "leather armor"


def test_a_robe_that_changes_slot_gives_way():
    plan, dropped = convert(plan_of(hero("nethack-3.6", worn=["plate mail", "robe"]).build), game="slashem-0.0.7")
    assert (hero_in(plan).suit.name, dropped) == ("plate mail", ["wearing the robe"])
    assert [entry.item.name for entry in plan.wardrobe] == ["plate mail", "robe"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(chance=chances)
def test_any_hero_becomes_a_sound_plan_in_any_game(game, chance):
    plan, _ = convert(plan_of(draw_hero(chance, game).build), game=chance.choice(GAMES))
    assert plan_from(write_plan(plan).decode())[0] == plan


@pytest.mark.parametrize(
    ("game", "role", "left"),
    [
        ("nethack-3.6", "Wizard", 20_001),
        ("evilhack", "Wizard", 20_001),
        ("grunthack", "Wizard", 10_000),
        ("hackem", "Healer", 10_500),
        ("hackem", "Wizard", 15_000),
        ("slashem-0.0.7", "Wizard", 60_000),
    ],
)
def test_memory_is_cut_to_the_most_that_the_game_can_hold(game, role, left):
    plan, dropped = convert(plan_of(hero("fiqhack", role, spells={"sleep": 60_000}).build), game=game)
    assert hero_in(plan).build.spells == {"sleep": left}
    assert (f"memory beyond {left:,} turns" in dropped) == (left < 60_000)
