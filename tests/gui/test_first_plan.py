import pytest

from planner.gui.widgets.data_table import DataTable
from planner.reports.places import Side

pytestmark = pytest.mark.slow


def test_it_opens_on_a_real_starting_wizard(player):
    assert player.find("Level").value() == 1
    assert player.rows("Spells")["force bolt"]["Fail"] == "0%"
    assert player.read("Properties") == "magic resistance"
    assert player.find("Spells", DataTable).selected.name == "force bolt"


def test_build_compare_save_and_reopen(start, tmp_path):
    player = start()
    player.pick("Race", "elf")
    player.type("Level", 12)
    player.type("Intelligence", 18)
    player.pick("Matter skill", "Skilled")
    player.pick("Suit", "of power")
    player.select("Spells", "fireball", tick=True)

    player.click("Add a loadout like this one")
    player.pick("Suit", "elven mith")
    player.answer("Mithril")
    player.press("F2")
    player.open(Side.COMPARE)
    compared = player.rows("Loadouts side by side")
    assert list(compared["Suit"].values())[1:] == ["robe of power", "elven mithril-coat"]
    assert (compared["AC"]["Mithril"], compared["fireball"]["Mithril"]) == ("4", "85%")
    assert "gives 4 better AC, but makes" in player.read("Comparison summary")

    player.pick("Loadout", "Now")
    player.tab("Spells")
    player.type("Maximum HP", 70)
    player.type("Pw", 8)
    player.type("HP", 13)
    assert player.read("Danger") == ""
    player.type("HP", 12)
    assert player.read("Danger") == "☠ Casting fireball from health kills you."

    player.open(Side.TIMELINE)
    assert player.rows("Memory timeline")["force bolt"]["Forgotten on turn"] == "10,001"

    path, plan = tmp_path / "elf.spellplan", player.document.plan
    player.answer("Save", path)
    player.press("Ctrl+Q")
    assert not player.window.isVisible()

    again = start()
    assert again.window.recent.paths() == [path]
    again.answer(path)
    again.press("Ctrl+O")
    assert again.document.plan == plan
    assert again.window.windowTitle().startswith("elf")
    assert again.all_named("Memory timeline")
