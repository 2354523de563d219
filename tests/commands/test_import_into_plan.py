"""`import FILE --plan PLAN` does to a plan file what a paste does."""

import json
from pathlib import Path

import pytest

from planner.cli import main
from planner.game_text import import_text
from planner.opening import open_file

PASTES = sorted((Path(__file__).parents[1] / "game_text" / "pastes").glob("*.txt"))
GAME = "slashem-0.0.7"


def run(capfd, text, plan):
    status = main(["import", str(text), "--plan", str(plan), "--game", GAME])
    return status, *capfd.readouterr()


def test_it_makes_the_plan_and_then_adds_to_it(capfd, tmp_path):
    path, plan = tmp_path / "hero.spellplan", None
    for paste in PASTES[:4]:
        status, out, _ = run(capfd, paste, path)
        plan = import_text(paste.read_text("utf-8"), GAME, plan).plan
        assert (status, open_file(path).plan) == (0, plan)
    printed = json.loads(out)
    assert list(printed) == ["build", "assumed", "unread"]
    assert printed["build"]["worn"][-1] == {"item": "robe", "appearance": "orange robe", "candidates": ["robe"]}


def test_another_heros_text_is_refused_and_the_plan_left_alone(capfd, tmp_path):
    path, other = tmp_path / "hero.spellplan", tmp_path / "other.txt"
    run(capfd, PASTES[0], path)
    before = path.read_bytes()
    other.write_text(PASTES[0].read_text("utf-8").replace("Thaumaturge", "Warrior"), "utf-8")
    status, out, error = run(capfd, other, path)
    assert (status, out, path.read_bytes()) == (1, "", before)
    assert "role" in error


def test_a_screen_of_an_earlier_turn_may_be_of_a_new_game_and_that_is_said(capfd, tmp_path):
    path = tmp_path / "hero.spellplan"
    run(capfd, PASTES[3], path)
    printed = json.loads(run(capfd, PASTES[0], path)[1])
    assert printed["build"]["turn"] == 9310
    assert any("from turn 72" in line and "new game" in line for line in printed["assumed"])


def test_armour_whose_enchantment_is_not_printed_is_named(capfd, tmp_path):
    text = tmp_path / "pack.txt"
    text.write_text("Armor\na - a +1 robe (being worn)\nb - a plate mail\nc - a +2 ring mail\n(end)\n", "utf-8")
    printed = json.loads(run(capfd, text, tmp_path / "hero.spellplan")[1])
    assert any("+0" in line and line.endswith(": plate mail.") for line in printed["assumed"])


@pytest.mark.parametrize("content", ["{not json", '{"role": "Wizard"}', PASTES[0].read_text("utf-8")])
def test_a_file_that_is_no_plan_is_never_written_over(capfd, tmp_path, content):
    path = tmp_path / "notes.txt"
    path.write_text(content, "utf-8")
    status, _, error = run(capfd, PASTES[0], path)
    assert (status, path.read_text("utf-8")) == (1, content)
    assert "notes.txt" in error
