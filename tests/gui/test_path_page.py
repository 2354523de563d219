"""The Path page, through clicks and keys."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from planner.catalog.resources import RESOURCES
from planner.formats.plan_file import write_plan
from planner.formats.table_text import FORMATS
from planner.gui.document.document import Actor
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.inputs import Search
from planner.opening import open_file
from planner.planning.actions.growth import SetSkill
from planner.planning.actions.path import SetWantedSpells
from planner.planning.starting import starting_build, starting_plan
from planner.reports.character import character_prose
from planner.reports.places import Page, Side
from tests.gui.touring import pump, settle

pytestmark = pytest.mark.slow

STEPS = "Order of skills"


def on_path(start, *wanted, game="slashem-0.0.7", role="Wizard", race=None):
    player = start(SetWantedSpells(wanted).apply(starting_plan(starting_build(game, role, race))).plan)
    player.open(Page.PATH)
    return player


def click_level(player, level):
    grid = player.find("Spells by level")
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.area_of(level, 0).center().toPoint())
    settle(player.window)


def verdicts(player):
    return {row.name: row.verdict for row in player.find("Spells by level").grid.rows}


def test_which_skills_do_i_advance_and_when_can_i_cast_finger_of_death(start):
    player = on_path(start, race="elf")
    player.window.document.apply(SetWantedSpells(("force bolt",)))
    player.click("Wanted spells")
    popup = QApplication.activePopupWidget()
    QTest.keyClicks(popup.findChild(Search), "finger")
    QTest.keyClick(popup.findChild(Search), Qt.Key.Key_Return)
    popup.close()
    pump()
    assert verdicts(player)["finger of death"] == "never"
    assert "finger of death needs Expert in attack" in player.read("What stands in the way")
    player.click("Find the best order")
    assert player.actions == 3
    steps = player.rows(STEPS)
    assert [(name, row["When"], row["Slots"]) for name, row in steps.items()] == [
        ("attack to Skilled", "XL 3", "2"),
        ("attack to Expert", "XL 6", "3"),
    ]
    assert steps["attack to Skilled"]["Practice"] == "30 casts of magic missile"
    assert verdicts(player) == {"force bolt": "now", "finger of death": "XL 15"}
    assert player.read("Path summary") == "In this order, you can rely on all of your spells by XL 15."


def test_steps_move_wait_for_kept_slots_and_are_ticked_off(start):
    player = on_path(start, "finger of death", race="elf")
    player.click("Find the best order")
    player.pick("Add a step", "dagger")
    player.select(STEPS, "dagger to Basic")
    player.click("Earlier")
    assert [row["When"] for row in player.rows(STEPS).values()] == ["XL 3", "XL 4", "XL 7"]
    player.type("Slots kept for weapons", "3")
    assert {name: row["When"] for name, row in player.rows(STEPS).items()} == {
        "attack to Skilled": "XL 6",
        "dagger to Basic": "XL 2",
        "attack to Expert": "XL 9",
    }
    player.window.document.apply(SetSkill("attack", "skilled"), Actor.GAME)
    assert player.rows(STEPS)["attack to Skilled"]["When"] == "✓ Done"
    player.select(STEPS, "attack to Expert")
    player.click("Remove")
    assert list(player.rows(STEPS)) == ["attack to Skilled", "dagger to Basic"]


def test_a_click_on_a_level_shows_the_whole_planner_then_and_one_click_leads_back(start):
    player = on_path(start, "finger of death", race="elf")
    player.click("Find the best order")
    document = player.window.document
    before = document.plan
    click_level(player, 20)
    assert "planned for XL 20" in player.read("Looking ahead")
    assert player.find("Level").value() == 20
    assert player.find("Pw").value() == document.hero.build.max_pw > 200
    assert write_plan(document.plan) == write_plan(before)
    player.open(Page.SPELLS)
    assert int(player.rows("Spells")["finger of death"]["Fail"].rstrip("%")) <= 10
    player.click("Back to XL 1")
    assert document.plan == before
    assert player.rows("Spells")["finger of death"]["Fail"] == "100%"
    assert not player.read("Looking ahead")


def test_a_stage_has_its_own_attributes_and_pw_and_leaves_the_hero_alone(start):
    player = on_path(start, "identify")
    document = player.window.document
    character = document.plan.character
    click_level(player, 18)
    player.click("Begin a stage here")
    buttons = player.window.findChildren(QPushButton)
    assert "Begin a stage here" not in [button.text() for button in buttons if button.isVisible()]
    player.type("Intelligence", "11")
    player.type("The stage's max Pw", "20")
    assert (document.hero.level, document.hero.attribute("int"), document.hero.build.max_pw) == (18, 11, 20)
    assert document.plan.character == character
    grid = player.find("Spells by level").grid
    assert grid.stages == {1: "Now", 18: "From XL 18"}
    assert [band.likely for band in next(iter(grid.bands.values())).values()][17] == 20
    player.type("Level", "22")
    assert json.loads(write_plan(document.plan))["loadouts"][1]["from_level"] == 22
    player.click("Back to XL 1")
    assert document.hero.build.attributes == character.attributes


def test_a_reliable_spell_is_not_ready_until_it_can_be_paid_for(start):
    player = on_path(start, "magic missile", game="nethack-3.6")
    player.type("Reliable up to Fail", "100")
    row = player.find("Spells by level").grid.rows[0]
    assert (row.squares[1].text, row.verdict) == ("Pw", "XL 2")


def test_a_rank_buys_dice_and_aim_as_well_as_fail(start):
    player = start(open_file(RESOURCES / "examples" / "Elven Wizard in SLASH'EM.spellplan").plan)
    player.open(Side.RANKS)
    assert "9d25 to 10d25" in player.rows("What the next rank buys")["enchantment"]["What it buys"]
    player.select("What the next rank buys", "divination")
    assert "casting from health" in player.read("The next rank")
    player.click("Set to Skilled")
    assert player.window.document.plan.character.skills["divination"] == "skilled"


def test_a_new_knight_is_told_what_skills_would_buy(start):
    player = on_path(start, game="nethack-3.6", role="Knight")
    player.open(Side.RANKS)
    assert "no skill slots yet" in player.read("Skill slots summary")
    assert player.rows("What the next rank buys")["clerical"]["What it buys"].startswith("Out of armour: ")


def test_roles_are_ranked_by_the_level_at_which_they_get_there(start):
    player = on_path(start, "finger of death", "identify", game="nethack-3.6", role="Knight")
    player.open(Side.ROLES)
    rows = player.rows("Roles by level")
    assert next(iter(rows)).endswith("Wizard")
    assert rows["human Valkyrie"]["All by"] == "lacks 2"
    assert player.read("Roles summary").startswith("The Wizard can rely on them all soonest")


@pytest.mark.parametrize("path", sorted((RESOURCES / "examples").iterdir()), ids=lambda path: path.stem)
def test_each_example_has_a_path_that_exports_and_prints(start, path):
    plan = open_file(path).plan
    assert plan.path.wanted and plan.path.steps
    player = start(plan)
    player.open(Page.PATH)
    player.click("As a table, to copy or save")
    lines = FORMATS["csv"].write(player.find("Path", DataTable).rows.table).splitlines()
    assert len(lines) == 1 + 31 - plan.character.level
    assert all(name in lines[0] for name in plan.path.wanted)
    assert f"Advance {plan.path.steps[0].skill}" in repr(character_prose(plan, player.window.document.hero))
