"""What the game deals to a new hero."""

import pytest

from planner.catalog.catalog import load_catalog
from planner.planning.starting import starting_build, starting_plan
from planner.rules.games import hero_of
from planner.rules.legality import warnings
from tests.heroes import GAMES, hero, spell


@pytest.mark.parametrize("game", GAMES)
def test_no_new_hero_is_warned_about(game):
    for role, race in load_catalog(game).starts:
        assert warnings(hero_of(starting_build(game, role, race))) == [], (role, race)


def test_an_attribute_above_both_the_ceiling_and_the_start_is_still_warned_about():
    assert "ceiling" in warnings(hero("sporkhack", "Knight", race="dwarf", attributes={"cha": 18}))[0]


@pytest.mark.parametrize(
    ("game", "role", "name", "buc"),
    [
        ("nethack-3.6", "Wizard", "force bolt", "blessed"),
        ("nethack-3.4", "Wizard", "force bolt", "blessed"),
        ("evilhack", "Wizard", "force bolt", "blessed"),
        ("nethack-3.6", "Healer", "stone to flesh", "blessed"),
        ("slashem-0.0.8", "Necromancer", "drain life", "blessed"),
        ("dnethack", "Wizard", "force bolt", "uncursed"),
    ],
)
def test_a_starting_book_is_blessed_where_the_game_always_blesses_it(game, role, name, buc):
    assert {book.spell: book.buc for book in starting_plan(starting_build(game, role)).books}[name] == buc


def test_a_random_starting_book_is_taken_as_uncursed():
    assert {book.buc for book in starting_plan(starting_build("nethack-3.6", "Priest")).books} == {"uncursed"}


def test_a_priests_light_is_clerical_in_nethack_5():
    keys = {"skills": {"clerical": "basic", "divination": "unskilled"}, "attributes": {"wis": 10}, "level": 1}
    priest, older = hero("nethack-5.0", "Priest", **keys), hero("nethack-3.6", "Priest", **keys)
    assert spell(priest, "light").school == "clerical"
    assert spell(older, "light").school == spell(priest.changed(role="Wizard"), "light").school == "divination"
    # Difficulty is −7 and not −1, so Chance is 55 + 20 and not 55 + 15.
    assert priest.rules.failure.fail(priest, spell(priest, "light")) == 18
    assert older.rules.failure.fail(older, spell(older, "light")) == 24
