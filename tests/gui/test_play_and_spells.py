"""The controls of the Play and Spells pages, and the compact view."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QSpinBox

from planner.character.plan import plan_of
from planner.gui.widgets.data_table import DataTable
from planner.reports.places import Page
from tests.gui.touring import pump, settle
from tests.heroes import example, hero

pytestmark = pytest.mark.slow


def named(parent, kind, name):
    return next(each for each in parent.findChildren(kind) if each.accessibleName() == name)


def test_play_says_how_to_begin(start):
    player = start(plan_of(hero(role="Valkyrie").build))
    player.open(Page.PLAY)
    assert "Press + in the game" in player.read("No spells")
    player.click("Choose spells")
    assert player.window.page is Page.SPELLS


def test_i_just_cast_it_is_offered_only_where_casting_adds_memory(start):
    player = start(example())
    player.open(Page.PLAY)
    player.select("Known spells", "detect monsters")
    player.click("I just cast it")
    assert player.rows("Known spells")["detect monsters"]["Memory"] == "2,900"
    player.document.open(example("FIQHack"))
    assert not player.all_named("I just cast it")


def test_a_suggestions_button_does_what_it_says(start):
    player = start(example())
    player.open(Page.PLAY)
    player.click("Try it on")
    assert player.document.hero.shield.name == "small shield"
    player.click("Memory")
    assert (player.window.page, player.document.spell.name) == (Page.MEMORY, "detect monsters")


def test_a_wanted_spell_has_a_heading_of_its_own(start):
    player = start(example())
    player.select("Spells", "dig")
    player.click("Wanted")
    names = list(player.rows("Spells"))
    assert player.document.plan.path.wanted[-1] == "dig"
    assert names.index("Wanted") < names.index("dig") < names.index("Other spells")


def test_impossible_spells_can_be_hidden_until_another_character_is_opened(start):
    player = start(plan_of(hero(spells={"finger of death": 9_000}).build))
    every = player.rows("Spells")
    player.pick("Spells to show", "Hide impossible")
    hidden = set(every) - set(player.rows("Spells"))
    assert hidden == {name for name, row in every.items() if row["Fail"] == "100%"} - {"finger of death"}
    assert player.read("About the list") == f"Hidden: {len(hidden)} that always fail."
    player.type("Search spells", "bolt")
    player.pick("School", "attack")
    player.document.open(plan_of(hero(role="Valkyrie").build))
    assert list(player.rows("Spells")) and set(player.rows("Spells")) == set(player.document.hero.catalog.spells)


def test_the_card_says_how_to_find_out_what_the_gloves_are(start):
    player = start(plan_of(hero(level=8, worn=[{"appearance": "black gloves"}], spells={"force bolt": 9_000}).build))
    assert "if the black gloves are gauntlets of power" in player.read("Unidentified gear")
    assert "Press +" in player.read("Unidentified gear")


def test_the_compact_view_names_the_max_pw_that_a_spell_needs(player):
    player.press("Ctrl+Shift+K")
    settle(player.window.compact)
    table = player.window.compact.findChild(DataTable).rows
    assert "needs 10 max Pw" in [table.cell(3, column).text for column in range(table.columnCount())]


def test_the_compact_view_edits_pw_saves_and_quits(start, tmp_path):
    player = start(example())
    player.press("Ctrl+Shift+K")
    compact = player.window.compact
    box = named(compact, QSpinBox, "Pw")
    box.selectAll()
    QTest.keyClicks(box, "20\r")
    settle(compact)
    table = compact.findChild(DataTable).rows
    assert "4 casts left" in [table.cell(0, column).text for column in range(table.columnCount())]
    player.answer(tmp_path / "elf.spellplan")
    QTest.mouseClick(named(compact, QPushButton, "Save"), Qt.MouseButton.LeftButton)
    assert (tmp_path / "elf.spellplan").exists()
    QTest.mouseClick(named(compact, QPushButton, "Quit"), Qt.MouseButton.LeftButton)
    pump()
    assert not compact.isVisible() and not player.window.isVisible()
