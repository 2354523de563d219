"""What players ask. Once the character is in, each answer is at most three actions away."""

from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from planner.reports.places import Side
from tests.heroes import example

pytestmark = pytest.mark.slow


def test_does_this_suit_hinder_in_the_other_game(playing):
    player = playing(
        game="hackem", level=10, worn=["light armor"], attributes={"int": 15, "dex": 12}, spells={"knock": 9_000}
    )
    player.open(Side.ANOTHER_GAME)
    knock = player.rows("The same character in two games")["knock"]
    assert knock["Hack'EM 1.3.0"] != knock["EvilHack 0.9.3"] == "0%"


def test_does_a_quarterstaff_help(playing):
    player = playing(game="nethack-5.0", level=3, attributes={"int": 18}, spells={"magic missile": 9_000})
    popup = player.open_picker("Wielded")
    player.qtbot.keyClicks(popup.search, "quarterstaff")
    assert popup.preview.paragraph.text == "magic missile 39 → 29% · weight left before Burdened 625 → 585"
    popup.close()


def test_how_long_until_i_can_reread(playing):
    player = playing(game="nethack-3.6", turn=5_000, spells={"knock": 9_000})
    player.open(Side.TIMELINE)
    assert "forgotten on turn 14,000. Rereading works from turn 12,000" in player.read("The chosen spell's memory")
    player.click("Each spell's turns, as a table")
    knock = player.rows("What to reread next")["knock"]
    assert (knock["Reread from"], knock["Forgotten on"]) == ("12,000", "14,000")


def test_i_note_the_turn_of_reading_or_the_band(playing):
    player = playing(game="nethack-3.6", turn=5_000, spells={"knock": 9_000})
    player.open(Side.TIMELINE)
    player.type("Read on turn", 1_200)
    assert "forgotten on turn 21,201" in player.read("The chosen spell's memory")
    player.pick("The menu shows", "51%-75%")
    assert "forgotten between turns 15,001 and 20,000" in player.read("The chosen spell's memory")


def test_are_charges_readings_and_how_much_casting_keeps_a_spell(playing):
    player = playing(example())
    player.open(Side.BOOKS)
    assert "It has 2 charges and 30 readings left" in player.read("About the book")
    player.open(Side.TIMELINE)
    assert "Casting it every 559 turns keeps it to turn 50,000" in player.read("Keeping it by casting")


def test_is_this_book_safe(playing):
    player = playing(example())
    player.open(Side.BOOKS)
    player.select("Spellbooks", "finger of death")
    answer = player.read("About the book")
    assert answer.startswith("Not safe: reading it fails 30% of the time.")
    assert "the book explodes" in answer


def test_pasting_the_games_screens(playing):
    player = playing()
    before = player.document.plan
    QGuiApplication.clipboard().setText(
        next(Path(__file__).parents[1].rglob("slashem-0.0.7-wizard-elf.txt")).read_text("utf-8")
    )
    player.find("Level").setFocus()
    player.answer("Open this character")
    player.press("Ctrl+V")
    assert player.rows("Spells")["fireball"]["Fail"] == "21%"
    player.press("Ctrl+Z")
    assert player.document.plan == before
