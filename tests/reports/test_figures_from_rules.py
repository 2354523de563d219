"""Reports show what the rules give, and keep no copy of a rule."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from planner.character.plan import Book, plan_of
from planner.reports.armour.wardrobe import wardrobe_table
from planner.reports.books import books_table
from planner.reports.reference import evidence_prose
from planner.rules.accuracy import Basis, FigureKind
from planner.rules.games import ruleset
from tests.heroes import GAMES, hero, spell


def shown(table, title, record):
    return next(column for column in table.columns if column.title.startswith(title)).cell(record).text


@pytest.mark.parametrize(
    ("game", "race", "item", "mc"),
    [
        ("evilhack", "elf", {"item": "chain mail", "material": "mithril"}, 3),
        ("evilhack", "human", {"item": "chain mail", "material": "mithril"}, 2),
        ("dnethack", "drow", {"item": "droven cloak", "erosion": 2}, 1),
        ("evilhack", "orc", {"item": "orcish ring mail"}, 1),
    ],
)
def test_the_wardrobe_shows_the_ac_and_mc_that_a_piece_gives(game, race, item, mc):
    wearer = hero(game, race=race, worn=[item], attributes={"dex": 11})
    plan = plan_of(wearer.build)
    table = wardrobe_table(plan, wearer)
    assert int(shown(table, "MC", plan.wardrobe[0])) == wearer.mc == mc
    assert int(shown(table, "AC", plan.wardrobe[0])) == wearer.changed(worn=()).ac - wearer.ac


@pytest.mark.parametrize(
    ("copies", "risk"), [((), 60), (("blessed",), 0), (("cursed",), 100), (("cursed", "blessed"), 0)]
)
def test_a_books_risk_is_that_of_the_safest_copy_owned(copies, risk):
    reader = hero("nethack-3.6", level=1, attributes={"int": 10})
    plan = replace(plan_of(reader.build), books=tuple(Book("identify", buc) for buc in copies))
    assert float(shown(books_table(plan, reader), "Risk", spell(reader, "identify")).rstrip("%")) == risk


@pytest.mark.parametrize("game", ["dnethack", "fourk", "fiqhack"])
def test_about_this_game_names_the_parent_of_each_borrowed_figure(game):
    text = " ".join(paragraph.text for paragraph in evidence_prose(hero(game)))
    assert "For breaking a wand, NetHack 3.6.7's rule" in text
    assert "For HP regeneration" not in text


@pytest.mark.parametrize("game", GAMES)
def test_every_figure_has_a_basis_and_every_omission_a_figure(game):
    accuracy = ruleset(game).accuracy
    assert set(accuracy.evidence) == set(FigureKind)
    assert all(omission.figures for omission in accuracy.left_out)


@pytest.mark.parametrize("figure", FigureKind)
def test_the_accuracy_page_gives_each_figures_basis(figure):
    page = (Path(__file__).parents[2] / "docs" / "accuracy.md").read_text("utf-8")
    row = next(line for line in page.splitlines() if line.startswith(f"| {figure.value} |"))
    usual, exceptions = (cell.strip() for cell in row.split("|")[2:4])
    differing = {game: ruleset(game).accuracy.evidence[figure] for game in GAMES}
    differing = {game: evidence for game, evidence in differing.items() if evidence.basis != Basis(usual)}
    stated = {game: part for part in exceptions.split(";") for game in part.split("`")[1::2]}
    assert stated.keys() == differing.keys()
    assert all((evidence.borrowed_from or evidence.basis) in stated[game] for game, evidence in differing.items())
