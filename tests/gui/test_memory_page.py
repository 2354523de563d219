"""The timeline and Books, as a player uses them."""

import pytest
from msgspec.structs import replace

from planner.character.plan import UnidentifiedBook
from planner.reports.places import Side
from tests.heroes import example

pytestmark = pytest.mark.slow


def test_a_bar_chooses_its_spell_and_shows_the_likely_course(start):
    player = start(example())
    player.open(Side.TIMELINE)
    player.select("Memory timeline", "sleep")
    assert player.read("Spell whose memory is shown") == "Sleep"
    player.type("I cast it every", 300)
    label = player.rows("Memory timeline")["sleep"]["Forgotten on turn"]
    assert label == "likely past 50,000 if cast every 300 turns"


def test_a_step_is_marked_done_by_keyboard(start):
    player = start(example())
    player.open(Side.TIMELINE)
    player.click("+ Reread")
    player.find("Planned steps").setFocus()
    player.press("Return")
    assert player.rows("Planned steps") == {}
    assert "forgotten on turn 28,500" in player.read("The chosen spell's memory")


def test_the_last_turn_and_the_filters_do_not_carry_over(start):
    player = start(example())
    player.open(Side.TIMELINE)
    player.type("Plan to turn", 90_000)
    player.open(Side.BOOKS)
    every_book = list(player.rows("Spellbooks"))
    player.click("Owned only")
    player.type("Search spellbooks", "sl")
    player.document.open(example())
    assert list(player.rows("Spellbooks")) == every_book
    player.open(Side.TIMELINE)
    assert player.find("Plan to turn").value() == 50_000


def test_unidentified_books_are_listed_with_their_odds(start):
    books = (UnidentifiedBook("tan spellbook"), UnidentifiedBook("thin spellbook", "blessed"))
    player = start(replace(example(), unidentified_books=books))
    player.open(Side.BOOKS)
    risks = {name: row["Risk"] for name, row in player.rows("Your unidentified books").items()}
    assert risks == {"tan spellbook": "0–30%", "blessed thin spellbook": "0%"}
    player.select("Your unidentified books", "tan spellbook")
    player.press("Return")
    assert player.document.plan.unidentified_books == books[1:]
