"""Compare, Best outfit and Wardrobe, as a player uses them."""

import pytest

from planner.catalog.item import Item
from planner.character.plan import plan_of
from planner.planning.actions.gear import AddItem
from planner.planning.actions.path import SetWanted
from planner.reports.places import Side
from tests.heroes import example, hero

pytestmark = pytest.mark.slow
GLOVES = Item(appearance="black gloves")


def with_black_gloves():
    plan = plan_of(hero(level=5, attributes={"int": 18}, spells={"sleep": 9_000}).build)
    return AddItem(GLOVES).apply(plan).plan


def test_a_hopeless_spell_is_left_out_until_it_is_ticked(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    assert player.read("Spells left out").startswith("Left out: identify.")
    assert player.rows("Best outfits")["−11"]["Worst Fail"] == "0%"
    assert list(player.rows("What changes")) == ["Suit", "Boots"]
    player.select("Spells to count", "identify", tick=True)
    assert player.read("Spells left out") == ""
    assert "0%" not in [row["Worst Fail"] for row in player.rows("Best outfits").values()]


def test_a_spell_that_is_given_counts_though_it_is_not_known(start):
    player = start(plan_of(hero("dnethack", level=14, spells={"sleep": 9_000}).build))
    player.open(Side.COMPARE)
    assert "magic missile" in player.rows("Loadouts side by side")
    player.open(Side.BEST_OUTFIT)
    assert "magic missile" in player.rows("Spells to count")


def test_any_spell_can_be_found_and_counted(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    player.type("Search all spells", "finger")
    player.select("Spells to count", "finger of death", tick=True)
    assert "no ticked spell above 97% Fail" in player.read("Best outfit summary")


def test_should_i_put_on_these_black_gloves(start):
    player = start(with_black_gloves())
    player.open(Side.WARDROBE)
    player.select("Wardrobe", "black gloves (unidentified)")
    assert player.actions <= 3
    advice = "Take care: they may be cursed. To learn which, put them on and press +."
    assert f"are gauntlets of power. {advice}" in player.read("How to find out")
    assert "–" in player.rows("Spells with the item")["sleep"]["With it"]
    player.select("What it can be", "gauntlets of power", tick=True)
    assert "gauntlets of power" not in player.read("How to find out")
    player.select("What it can be", "gauntlets of power", tick=True)
    assert player.document.plan == with_black_gloves()


def test_best_outfit_plans_on_the_worst_case_unless_told_otherwise(start):
    player = start(with_black_gloves())
    player.open(Side.BEST_OUTFIT)
    assert len(player.rows("Best outfits")) == 2
    player.pick("Unidentified pieces are", "the plainest kind")
    assert len(player.rows("Best outfits")) == 1
    assert "gauntlets of power" in player.read("Outfit warning")


def test_what_should_my_ascension_kit_be(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    player.click("Plan an ascension kit")
    assert player.actions <= 3
    checklist = player.read("Checklist")
    assert "✓ magic resistance ✓ reflection" in checklist
    assert "✗" in checklist
    ac = player.find("Best outfits").selected.ac
    player.click("Make it a stage")
    stage, planned = player.document.plan.loadout, player.document.hero
    assert (stage.name, stage.from_level, planned.level, planned.ac) == ("Ascension kit", 18, 18, ac)


def test_wanted_spells_count_when_asked(start):
    player = start(SetWanted("dig", True).apply(example()).plan)
    player.open(Side.COMPARE)
    assert "dig" not in player.rows("Loadouts side by side")
    player.click("Wanted spells too")
    assert "dig" in player.rows("Loadouts side by side")


def test_the_terms_of_a_search_do_not_carry_over_to_another_character(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    before = player.rows("Best outfits"), player.rows("Spells to count")
    player.click("Plan an ascension kit")
    player.type("Search all spells", "dig")
    player.document.open(example())
    assert (player.rows("Best outfits"), player.rows("Spells to count")) == before


def test_the_chart_by_level_marks_the_hero_and_shows_a_spell_that_varies(start):
    player = start(plan_of(hero(level=8, spells={"force bolt": 9_000, "identify": 9_000}).build))
    player.open(Side.COMPARE)
    player.click("Fail by level")
    assert player.read("The spell that is charted") == "Force bolt is the same at every level, so here is identify."
    (mark,) = player.find("Loadouts by level").chart.marks
    caster = player.document.hero
    assert (mark.x, mark.y) == (8, caster.rules.failure.fail(caster, caster.catalog.spells["identify"]))
