"""The Monsters page: spells against a monster, its attacks on the hero, and volleys."""

import json

import pytest
from msgspec.structs import replace

from planner.character.plan import ChosenMonster, plan_of
from planner.formats.plan_file import read_plan, write_plan
from planner.reports.places import Side
from tests.heroes import example, hero

pytestmark = pytest.mark.slow

SPELLS, ATTACKS = "Your spells against it", "Its attacks on you"
KILLED = "Chance to kill, or other effect"


@pytest.fixture
def facing(start):
    def open_page(monster, plan=None, **keys):
        plan = plan or (plan_of(hero(**keys).build) if keys else example())
        player = start(replace(plan, target=ChosenMonster(monster)))
        player.open(Side.MONSTER_SPELLS)
        return player

    return open_page


@pytest.fixture
def throwing(start):
    def open_page(**keys):
        player = start(plan_of(hero(**keys).build))
        player.open(Side.VOLLEYS)
        return player

    return open_page


def test_which_spell_do_i_use_and_do_i_have_the_pw(start):
    player = start(example())
    player.open(Side.MONSTER_SPELLS)
    player.type("Search monsters", "minotaur")
    assert player.read("Best spell").startswith("Magic missile is best: about 2.9 casts and 29 Pw to kill it.")
    assert "Your 8 Pw is not enough." in player.read("Best spell")
    player.tab("Full Pw")
    assert "A full 90 Pw is enough >99.9% of the time." in player.read("Best spell")
    assert player.actions == 3


def test_sleep_by_spell_or_wand(start):
    player = start(example())
    player.open(Side.MONSTER_SPELLS)
    player.type("Search monsters", "titan")
    player.select(SPELLS, "sleep")
    rows = player.rows(SPELLS)
    assert (rows["sleep"]["Lands"], rows["wand of sleep"]["Lands"]) == ("20.3%", "19%")
    assert rows["wand of sleep"][KILLED] == "asleep for 78 turns"
    assert player.read("What the spell does").startswith("The titan falls asleep on 20.3% of casts and on 19% of zaps")
    assert player.actions == 3


def test_sleeps_headline_counts_the_casts_that_fail(facing):
    player = facing("jackal", game="nethack-3.6", attributes={"int": 10}, spells={"sleep": 9_000}, pw=9, max_pw=9)
    player.click("Sleep: the spell beside the wand")
    row = player.rows(SPELLS)["sleep"]
    fail, lands = (float(row[title].rstrip("%")) for title in ("Fail", "Lands"))
    assert fail > 10
    said = player.read("Spell beside wand")
    assert float(said.split("asleep on ")[1].split("%")[0]) == pytest.approx(lands * (100 - fail) / 100, abs=0.1)
    assert f"counting the {row['Fail']} that fail" in said


def test_sleep_against_every_monster_chooses_the_monster(facing):
    player = facing("jackal")
    player.click("Sleep: the spell beside the wand")
    player.click("Sleep against every monster")
    player.type("Search monsters against sleep", "titan")
    assert player.rows("Monsters against sleep")["titan"]["Spell sleeps"] == "20.3%"
    assert player.document.plan.target.monster == "titan"


def test_the_monster_and_its_level_are_saved_and_can_be_undone(facing):
    player = facing("troll")
    usual = player.read("Its figures")
    player.type("Monster's level", 10)
    assert player.read("Its figures").startswith("About 60 HP (20–100)")
    assert read_plan(json.loads(write_plan(player.document.plan)))[0].target == ChosenMonster("troll", 10)
    player.press("Ctrl+Z")
    assert player.read("Its figures") == usual


def test_the_list_has_the_monsters_met_at_this_level_and_a_search_finds_the_rest(facing):
    player = facing("troll")
    rows = player.rows("Monsters")
    assert "newt" not in rows and "Demogorgon" not in rows
    assert not [row for row in rows.values() if row["Best spell"] == "…"]
    player.type("Search monsters", "gray dragon")
    assert player.rows("Monsters")["gray dragon"]["Best spell"] == "fireball"
    assert player.rows(SPELLS)["magic missile"][KILLED] == "it is immune"


def test_a_reflected_ray_is_a_warning(facing):
    player = facing("silver dragon")
    player.select(SPELLS, "magic missile")
    assert player.rows(SPELLS)["magic missile"][KILLED] == "it reflects the ray"
    assert "it may hit you" in player.read("What the spell does")


def test_other_spells_are_shown_on_request(facing):
    player = facing("troll")
    assert "finger of death" not in player.rows(SPELLS)
    player.click("Show spells I do not know")
    assert player.rows(SPELLS)["finger of death"]["Damage"] == "kills"
    assert "detect food" not in player.rows(SPELLS)


def test_casting_from_health_is_told_apart_and_can_be_ruled_out(facing):
    player = facing("minotaur")
    assert player.rows(SPELLS)["magic missile"][KILLED] == "92.7% with HP"
    player.click("Cast from health")
    assert player.rows(SPELLS)["magic missile"][KILLED] == "0%"


def test_any_spell_can_be_cast_again_and_again(facing):
    player = facing("troll")
    player.click("Casting again and again")
    player.pick("Spell to cast again and again", "finger of death")
    player.type("HP to keep", 0)
    assert player.read("In a fight").startswith("Going on kills you 100% of the time.")


def test_a_sigil_counts_and_asks_for_the_distance(facing):
    plan = example()
    plan = replace(plan, character=replace(plan.character, conditions=("sigil of discharge",)))
    player = facing("minotaur", plan)
    far = float(player.rows(SPELLS)["magic missile"]["Damage"])
    player.type("Distance", 1)
    assert far - float(player.rows(SPELLS)["magic missile"]["Damage"]) == pytest.approx(20, abs=0.1)


def test_its_attacks_stand_beside_each_loadout(facing):
    player = facing("minotaur")
    assert list(player.rows(ATTACKS)["Damage a turn"].values())[1:] == ["52.5", "51.1", "41.4"]
    assert player.read("Danger").startswith("It can kill you in one turn. At your 31 HP the chance is 94.8%.")


def test_a_monster_is_never_called_safe_on_a_figure_that_leaves_out_its_spells(facing):
    player = facing("lich", game="nethack-3.6", hp=200, max_hp=200)
    assert list(player.rows(ATTACKS)["One turn kills you"].values())[1:] == ["not known"]
    assert "its spells" in player.read("What is not counted")


def test_an_attack_that_kills_at_any_hp_is_on_the_banner(facing):
    player = facing("cockatrice", game="nethack-3.6", hp=200, max_hp=200)
    assert player.read("Danger") == "It has an attack that can kill you at any HP: stoning."


def test_searches_and_filters_do_not_carry_over_to_another_character(facing):
    player = facing("troll")
    player.click("All monsters")
    player.type("Search monsters", "newt")
    player.tab("Full Pw")
    player.open(Side.VOLLEYS)
    player.type("Search missiles and launchers", "rifle")
    player.type("Most to throw", 2)
    player.document.open(plan_of(hero("nethack-3.6").build))
    assert (player.find("Search missiles and launchers").text(), player.find("Most to throw").value()) == ("", 0)
    player.open(Side.MONSTER_SPELLS)
    assert (player.find("Search monsters").text(), player.find("All monsters").isChecked()) == ("", False)
    assert player.find("Start from").value is False
    assert player.document.plan.target is None


def test_why_does_my_expert_crossbow_fire_once(throwing):
    player = throwing(role="Ranger", race="gnome", level=14, wielded="crossbow", skills={"crossbow": "expert"})
    assert "What holds it back: the crossbow's rate of fire" in player.read("The volley")
    assert player.actions == 2


def test_a_weak_gnome_is_told_the_strength_that_lifts_a_crossbow(throwing):
    keys = {"role": "Ranger", "race": "gnome", "wielded": "crossbow", "attributes": {"str": 12, "dex": 14}}
    said = throwing(game="nethack-3.6", **keys).read("The volley")
    assert "below Str 16 a crossbow makes the game roll twice" in said
    assert "Str 16 2.00" in said


def test_in_dnethack_a_crossbows_bonus_goes_to_damage(throwing):
    player = throwing(game="dnethack", role="Ranger", wielded="crossbow")
    assert "multiply its damage instead" in player.read("The volley")


@pytest.mark.parametrize(
    ("game", "answer"),
    [("nethack-3.6", "1–3"), ("slashem-0.0.7", "Why only one: only weapons of the dagger, dart or shuriken skill")],
)
def test_can_scalpels_volley(throwing, game, answer):
    player = throwing(game=game, role="Healer", level=14, skills={"knife": "expert"}, attributes={"dex": 12})
    player.type("Search missiles and launchers", "scalp")
    assert player.read("Chosen missile") == "scalpel, thrown by hand"
    assert answer in player.read("The volley")
    assert player.actions == 3


def test_a_search_finds_a_launcher_and_its_firing_modes(throwing):
    player = throwing()
    player.type("Search missiles and launchers", "assault rifle")
    assert "bullet from assault rifle 5 missiles, every time" in player.read("The volley")
    player.pick("Firing mode", "single")
    assert "Auto mode 5.00" in player.read("The volley")


def test_a_monsters_volley(throwing):
    player = throwing()
    player.tab("A monster")
    player.type("Search monsters that throw", "Elvenking")
    assert player.read("Chosen missile") == "Elvenking: elven arrow from elven bow"
    assert "2–6" in player.read("The volley")
