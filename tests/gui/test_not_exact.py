"""Spirits on the sheet, and the marks beside figures that are not exact."""

import pytest

from planner.character.plan import plan_of
from planner.gui.widgets.data_table import DataTable
from planner.reports.places import Page, Side
from tests.heroes import GAMES, hero


def fail_badges(player, table):
    shown = player.find(table, DataTable).model().table
    (column,) = (each for each in shown.columns if each.title == player.document.hero.rules.failure.column_title)
    return {column.cell(spell).badge for spell in shown.records}


def marks(player):
    return sorted(widget.paragraph.text for widget in player.all_named("Not exact"))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_left_out_state_marks_fail_ac_and_each_pages_figures_until_it_is_unticked(start, game):
    player = start(plan_of(hero(game, spells={"light": 5_000}).build))
    player.window.sheet.open_all()
    assert (marks(player), fail_badges(player, "Spells")) == ([], {""})
    player.choose_from_menu("Other states", "polymorphed")
    on_sheet, on_card = sorted(marks(player), key=len)
    assert on_sheet.startswith("Not exact: AC, MC")
    assert on_card.endswith("The planner leaves out being polymorphed.")
    assert fail_badges(player, "Spells") == {"not exact"}
    for place, figure in ((Page.PLAY, "casting"), (Side.COMPARE, "AC"), (Side.VOLLEYS, "volleys")):
        player.open(place)
        assert any(figure in text and "polymorphed" in text for text in marks(player))
    player.choose_from_menu("Other states", "polymorphed")
    assert marks(player) == []


@pytest.mark.slow
def test_a_spirit_is_bound_on_the_sheet_and_only_where_the_game_has_spirits(start):
    player = start(plan_of(hero("dnethack", "Binder", attributes={"int": 14, "wis": 14}).build))
    player.window.sheet.open_all()
    before = player.rows("Spells")["healing"]["Fail"]
    player.choose_from_menu("Spirits bound", "Buer")
    player.type("Alignment record", "20")
    player.pick("Face", "soul-lens")
    binder = player.document.hero
    assert (binder.build.spirits, binder.build.alignment_record, binder.wears("soul-lens")) == (("Buer",), 20, True)
    assert int(player.rows("Spells")["healing"]["Fail"][:-1]) < int(before[:-1])
    player.pick("Game", "NetHack 3.6")
    assert not player.all_named("Spirits bound") + player.all_named("Alignment record") + player.all_named("Face")
