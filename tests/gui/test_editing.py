"""The sheet, undo, and each tab's own controls."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from planner.catalog.item import Item
from planner.character.plan import Book, plan_of
from planner.gui.charts.light_map import LightMap
from planner.gui.dialogs.new_character import NewCharacter
from planner.gui.pages.armour.outfit import BestOutfit
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.theme import em
from planner.planning.actions.character import SetStat
from planner.planning.present import hero_in
from planner.reports.places import Side
from tests.gui.player import text_of
from tests.gui.touring import pump, settle
from tests.heroes import example, hero

pytestmark = pytest.mark.slow


def test_a_run_of_one_spin_box_is_one_undo_step_and_changes_nothing_else(player):
    before = player.document.plan
    player.find("Level").setFocus()
    for _ in range(4):
        player.press("Up")
    assert player.document.hero.changed(level=1).build == hero_in(before).build
    assert player.window.isWindowModified()
    player.press("Ctrl+Z")
    assert (player.document.plan, player.window.isWindowModified()) == (before, False)
    player.press("Ctrl+Shift+Z")
    assert player.find("Level").value() == 5


def test_strength_and_enchantment_are_typed_as_the_game_prints_them(player):
    player.type("Strength", "18/50")
    player.type("Cloak enchantment", "-3")
    assert player.document.hero.build.attributes["str"] == "18/50"
    assert player.read("AC") == "AC 12"
    player.pick("Helm", "brilliance")
    player.type("Helm enchantment", "3")
    assert player.read("Intelligence with items") == f"Int→{player.find('Intelligence').value() + 3}"


def test_typing_replaces_a_word_and_a_refused_key_says_why(player):
    player.open(Side.TIMELINE)
    every = player.find("I cast it every")
    every.setFocus()
    QTest.keyClick(every, Qt.Key.Key_End)
    QTest.keyClicks(every, "500")
    assert player.document.plan.spells["force bolt"].cast_every == 500
    player.type("Read on turn", 20_000)
    assert "after the present turn" in player.read("Message")
    player.type("Level", 45)
    assert "Level runs from 1 to 30" in QToolTip.text()
    assert player.read("Message") == ""


def test_a_change_of_game_says_what_it_dropped_and_is_one_step(start):
    player = start(example())
    player.pick("Game", "fiq")
    assert "robe of power" in player.read("Message")
    assert "Cost" in player.rows("Spells")["sleep"] and "Fail" not in player.rows("Spells")["sleep"]
    player.press("Ctrl+Z")
    assert player.document.plan == example()


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ({}, set()),
        ({"game": "dnethack", "race": "drow"}, {"Belt", "Charisma", "Gender", "Wand damage skill"}),
        ({"game": "notdnethack", "race": "treant"}, {"Belt", "Charisma", "Gender", "Species", "Wand damage skill"}),
        ({"game": "sporkhack", "role": "Knight"}, {"Alignment"}),
        ({"game": "splicehack"}, {"Blood magic skill"}),
        ({"game": "slashthem", "role": "Bard"}, {"Charisma"}),
    ],
)
def test_a_control_shows_only_where_a_rule_reads_it(start, keys, shown):
    player = start(plan_of(hero(**keys).build))
    names = ("Belt", "Charisma", "Gender", "Alignment", "Species", "Wand damage skill", "Blood magic skill")
    assert {name for name in names if player.all_named(name)} == shown


def test_item_details(start):
    player = start(plan_of(hero("evilhack", worn=["plate mail"]).build))
    player.click("Suit: B/U/C, erosion and more")
    for name, value in (("B/U/C", "cursed"), ("Material", "mithril"), ("Quality", "superior"), ("Scales", "gray")):
        player.pick(name, value)
    assert player.document.hero.suit.item == Item(
        "plate mail", buc="cursed", material="mithril", quality="superior", scales="gray dragon scales"
    )
    assert player.read("Properties") == "magic resistance"


def test_rings_conditions_and_carried_artifacts(player):
    player.click("Rings, conditions, other skills")
    player.pick("Ring 2", "of protection")
    player.type("Ring 1 enchantment", 2)
    player.type("Protection", 3)
    player.click("confused")
    player.choose_from_menu("Artifacts carried", "The Eye of the Aethiopica")
    assert (player.read("AC"), player.document.hero.has("confused")) == ("AC 4", True)
    assert "energy regeneration" in player.read("Properties")


def test_a_gift_lifts_a_cap(player):
    assert player.find("Matter skill").count() == 3
    player.pick("Matter skill", "lift")
    player.pick("Matter skill", "Expert")
    assert player.document.hero.rank("matter") == 3


def test_a_picker_puts_the_wardrobe_first_and_sorts_by_its_previews(start):
    player = start(example())
    popup = player.open_picker("Suit")
    assert list(player.rows("Suit choices"))[:4] == [
        "nothing",
        "In your wardrobe",
        "+1 robe of power",
        "+1 elven mithril-coat",
    ]
    player.sort("Suit choices", "AC")
    changes = [row["AC"] for row in player.rows("Suit choices").values()]
    assert changes[list(player.rows("Suit choices")).index("In your wardrobe") + 1] == "−11"
    QTest.keyClick(popup.search, Qt.Key.Key_Escape)
    assert (QApplication.activePopupWidget(), player.document.is_saved) == (None, True)


def test_an_override_is_marked_and_can_be_reset(player):
    player.press("Ctrl+D")
    player.click("Its own XL and skills")
    player.type("Level", 20)
    player.press("Ctrl+[")
    assert player.find("Level").value() == 1
    player.press("Ctrl+]")
    player.click("This loadout has its own XL. Reset it to the character's")
    assert player.find("Level").value() == 1


def test_a_lost_magic_resistance_stands_out(player):
    player.press("Ctrl+D")
    player.pick("Cloak", "nothing")
    player.open(Side.COMPARE)
    table = player.find("Loadouts side by side", DataTable)
    row = list(player.rows("Loadouts side by side")).index("Properties")
    assert [(chip.text, chip.tone) for chip in table.rows.cell(row, 2).chips] == [("− magic resistance", "bad")]
    assert "loses magic resistance" in player.read("Comparison summary")


def test_ticking_by_keyboard_keeps_the_row_in_place(player):
    order = list(player.rows("Spells"))
    player.select("Spells", "dig")
    player.press("Space")
    assert "dig" in player.document.plan.spells
    assert list(player.rows("Spells")) == order


def test_a_sorted_table_keeps_its_selection_through_an_edit(player):
    player.select("Spells", "sleep")
    player.sort("Spells", "Fail")
    player.type("Level", 20)
    rows = list(player.rows("Spells").values())
    fails = [int(row["Fail"][:-1]) for row in rows[len(player.document.plan.spells) + 2 :]]
    assert (fails, player.find("Spells", DataTable).selected.name) == (sorted(fails), "sleep")


def test_one_click_applies_advice(start):
    player = start(example())
    player.select("Spells", "identify")
    player.click_first("Apply")
    assert player.rows("Spells")["identify"]["Fail"] == "3%"
    player.press("Ctrl+Z")
    player.open(Side.RANKS)
    player.select("What the next rank buys", "divination")
    player.click_first("Set to Skilled")
    assert player.document.hero.build.skills["divination"] == "skilled"


def test_best_outfit(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    player.choose_from_menu("Must have", "reflection")
    assert list(player.rows("Best outfits")) == ["−11", "−12", "−13", "−14"]
    player.select("Best outfits", "−12")
    player.click("Make it a loadout")
    assert (player.document.plan.loadout.name, player.read("AC")) == ("AC −12", "AC −12")
    player.type("Most weight", 10)
    assert "no outfit gives reflection and a weight of at most 10 together" in player.read("Best outfit summary")


def test_after_an_edit_a_search_result_stays_in_view_marked_as_stale(start):
    player = start(example())
    player.open(Side.BEST_OUTFIT)
    panel, level = player.window.findChild(BestOutfit), player.find("Level")
    level.setValue(30)
    assert (panel.is_busy, panel.table.accessibleDescription()) == (True, "Updating…")
    assert panel.table.model().rowCount() > 0
    assert player.find("Best outfits").accessibleDescription() == ""
    assert player.rows("Best outfits")


def test_the_wardrobe(player):
    player.open(Side.WARDROBE)
    player.pick("Add an item", "speed boots")
    player.type("Enchantment of the item", 2)
    player.click("Put it on")
    assert player.read("AC") == "AC 6"
    player.click("Remove")
    assert (player.read("AC"), len(player.rows("Wardrobe"))) == ("AC 9", 2)


def test_memory_follows_the_clock_and_the_schedule(start):
    player = start(example())
    player.open(Side.TIMELINE)
    player.type("Turn", 15_200)
    player.click("I just cast it")
    assert player.find("Turns left").value() == 3_800
    player.click("I just reread it")
    player.click("Each spell's turns, as a table")
    assert player.rows("What to reread next")["force bolt"]["Readings owned"] == "29"
    player.type("I cast it every", 1_000)
    assert "the chance of forgetting it by turn 50,000 is 100%" in player.read("Keeping it by casting")
    player.click("Keep every spell")
    assert player.read("Message").startswith("Every spell is kept to turn 50,000")
    player.type("Turn of the step", 15_300)
    assert "will not work. Too early" in player.read("About the step")
    player.click("Remove")
    assert "15,300" not in player.rows("Planned steps")


def test_books_are_owned_and_edited(player):
    player.open(Side.BOOKS)
    player.select("Spellbooks", "dig")
    player.pick("B/U/C of the book", "cursed")
    assert (player.read("About the book").startswith("Do not read it"), player.document.is_saved) == (True, True)
    player.click("Add to my books")
    player.type("Recharged", 7)
    assert player.document.plan.books[-1] == Book("dig", "cursed", recharges=7)
    player.click("Recharging it")
    assert "destroys it 100%" in player.read("Recharging")
    player.click("Writing it")
    player.type("Marker's charges", 29)
    assert "enough 20%" in player.read("Writing")


def test_a_cursed_wand_darkens_in_evilhack(start):
    player = start(plan_of(hero("evilhack").build))
    player.select("Spells", "light")
    player.click("Its effect")
    player.pick("B/U/C of the wand", "cursed")
    assert player.find("Area of the wand").glow.darkens
    assert "The wand darkens 97 squares" in player.read("Light, spell beside wand")


def test_a_chart_reads_out_every_line(player):
    player.select("Spells", "finger of death")
    assert player.find("The spell by level").read_out(1) == [
        "XL 1",
        "Basic: 100%",
        "Unskilled: 100%",
        "Skilled: 100%",
        "Expert: 86%",
    ]


def test_a_new_character_starts_from_the_real_kit(player):
    dialog = NewCharacter(player.window, player.document.hero)
    dialog.open()
    player.pick("New game", "3.6")
    player.pick("New role", "Valk")
    assert "Kit: +3 small shield and +1 long sword" in player.read("The new character")
    assert dialog.plan().character.role == "Valkyrie"


def test_the_compact_view_edits_the_same_plan(start):
    player = start(example())
    player.press("Ctrl+Shift+K")
    compact = player.window.compact
    assert compact.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert (player.window.isVisible(), compact.page.spells.table.model().rowCount()) == (False, 6)
    player.document.apply(SetStat("turn", 16_000))
    settle(compact)
    assert "detect monsters is forgotten in 600 turns, on turn 16,600" in text_of(compact.page.advice)
    compact.close()
    pump()
    assert player.window.isVisible()


def test_text_zoom_and_the_reference(player):
    before = player.find("Spells", DataTable).rowHeight(0)
    for _ in range(3):
        player.press("Ctrl+=")
    assert player.find("Spells", DataTable).rowHeight(0) > before
    player.press("Ctrl+0")
    player.open(Side.SKILL_CAPS)
    assert player.rows("Casting by role")["Wizard"]["Special spell"] == "magic missile"
    player.tab("Spell lists")
    assert player.rows("Spells in two games")["identify"]["Level NetHack 3.6.7"] == "3"


def test_the_two_light_maps_share_a_scale(start):
    player = start(example("FIQHack"))
    player.select("Spells", "light")
    player.click("Its effect")
    maps = player.window.findChildren(LightMap)
    assert [(each.glow.radius, each.squares) for each in maps] == [(5, 21), (9, 21)]


def test_the_sheet_becomes_a_tab_only_where_room_is_short(player):
    window = player.window
    for width, height, is_a_tab in ((68, 38, True), (68, 75, False), (50, 75, True), (91, 38, False)):
        window.resize(em(width), em(height))
        pump()
        assert window.pages.holds_sheet == is_a_tab


def test_compare_keeps_its_labels_and_the_active_loadout_in_view(player):
    player.open(Side.COMPARE)
    table = player.find("Loadouts side by side", DataTable)

    def labels():
        return table.viewport().grab().toImage().copy(0, 0, table.columnWidth(0) - 2, 3 * table.rowHeight(0))

    unscrolled = labels()
    for _ in range(8):
        player.press("Ctrl+D")
    pump()
    assert table.horizontalScrollBar().value() > 0
    assert table.columnViewportPosition(9) + table.columnWidth(9) <= table.viewport().width()
    assert labels() == unscrolled.copy(labels().rect())
    player.press("Ctrl+]")
    pump()
    assert table.columnViewportPosition(1) == table.columnWidth(0)


def test_a_box_grows_to_hold_its_figure(player):
    player.type("Maximum Pw", 18_000)
    field = player.find("Maximum Pw").lineEdit()
    assert field.width() > field.fontMetrics().horizontalAdvance("18000")


def test_a_newly_opened_plan_shows_the_top_of_its_spells(player):
    player.select("Spells", "finger of death")
    player.document.open(plan_of(hero(role="Valkyrie").build))
    table = player.find("Spells", DataTable)
    assert (table.rowAt(0), table.currentIndex().row()) == (0, 0)
