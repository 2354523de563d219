"""Defence beside Fail, the hero's own state on the sheet, and SLASH'EM's ways to more Pw and memory."""

import pytest
from msgspec.structs import replace

from planner.advice.memory.schedule import follow
from planner.character.build import Healthstones
from planner.character.plan import Book, Step, plan_of
from planner.planning.present import hero_in, just_reread
from planner.reports.places import Page, Side
from tests.heroes import example, hero

pytestmark = pytest.mark.slow

COMPARISON = "Loadouts side by side"


def test_is_more_ac_worth_more_fail_takes_two_actions(start):
    player = start(example())
    player.open(Side.COMPARE)
    player.pick("Against", "soldier ant")
    assert player.actions <= 3
    assert player.window.document.plan.target.monster == "soldier ant"
    summary = player.read("Comparison summary")
    assert "gives 4 better AC and takes" in summary
    assert "% less damage from the soldier ant, but makes 5 spells unusable" in summary
    assert {"Its bite hits", "Damage a turn", "One turn kills you", "fireball"} <= player.rows(COMPARISON).keys()


def test_compare_says_what_is_not_counted(start):
    player = start(example())
    player.open(Side.COMPARE)
    player.pick("Against", "master lich")
    assert "Not counted for the master lich: its spells" in player.read("Not counted")


def test_a_pickers_preview_sets_the_damage_beside_fail(start):
    player = start(example())
    popup = player.open_picker("Suit")
    player.qtbot.keyClicks(popup.search, "elven mithril")
    text = popup.preview.paragraph.text
    popup.close()
    for words in ("AC −1 → −5", " hits ", " a turn", "force bolt 0 → 100%", "weight left before Burdened 527 → 417"):
        assert words in text


def test_dr_stands_beside_ac_only_where_the_game_has_it(start):
    player = start(plan_of(hero("dnethack", worn=["plate mail"], spells={"force bolt": 9_000}).build))
    player.open(Side.COMPARE)
    assert "DR" in player.rows(COMPARISON)
    player.open(Side.BEST_OUTFIT)
    assert " and DR " in player.read("Best outfit summary")
    player.window.document.open(example())
    player.open(Side.COMPARE)
    assert "DR" not in player.rows(COMPARISON)


def test_the_heros_own_state_is_set_on_the_sheet_and_counts(start):
    player = start(example())
    player.window.sheet.open_all()
    document = player.window.document
    player.type("Protection spell", "4")
    player.type("Blessed healthstones", "2")
    player.find("Intrinsics").toggle_name("fire resistance")
    player.pick("Burden", "Overtaxed")
    assert document.hero.ac == -5
    assert document.hero.build.healthstones == Healthstones(blessed=2)
    assert {"fire resistance", "sleep resistance"} <= document.hero.properties
    player.open(Page.PLAY)
    assert "no worse than Strained" in player.rows("Known spells")["force bolt"]["If you cast now"]


def test_a_wizard_who_is_short_of_pw_is_offered_the_techniques(start):
    player = start(example())
    player.open(Page.PLAY)
    text = player.read("Worth doing")
    for words in ("You lack the Pw for", "Draw energy takes you to 23 Pw", "Power surge takes you to", "The missing"):
        assert words in text


def test_long_study_counts_in_the_schedule_and_when_done():
    plan = plan_of(hero(level=12, attributes={"int": 18}, spells={"haste self": 5_000}).build)
    plan = replace(plan, books=(Book("haste self", "blessed", charges=2, study=150),))
    longer = 20 * 143  # The count, less 2 and the usual 5 steps.
    assert just_reread(plan, "haste self").spells["haste self"].low == 15_000 + longer
    courses, (outcome,) = follow(replace(plan, schedule=(Step(1_001, "haste self"),)), hero_in(plan))
    assert courses["haste self"].points[-1][1:] == (14_000 + longer, 14_000 + longer)
    assert "type 150" in outcome.remark
