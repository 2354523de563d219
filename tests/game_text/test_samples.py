import re
from collections.abc import Callable
from pathlib import Path

import pytest

from planner.formats.plan_file import read_plan, write_plan
from planner.formats.shapes import parse_json
from planner.formats.text import decode
from planner.game_text import import_as_json, import_text
from tests.game_text.samples import PLAYED, PUBLIC, REPORTED, departures, label_of, labelled_in, without_screens

OURS = labelled_in(PLAYED) + labelled_in(REPORTED)
OTHERS = labelled_in(PUBLIC) or [pytest.param(PUBLIC, marks=pytest.mark.skip("no public samples here"))]
# Nothing in these tells their game from a close relative.
COULD_BE_A_RELATIVE = {
    "notdnethack-wizard-human-screens",
    "notnotdnethack-healer-gnome-screens",
    "welcome-on-two-lines",
}
pytestmark = pytest.mark.slow
every_sample = pytest.mark.parametrize("path", OURS + OTHERS, ids=lambda path: path.stem)


def each_line(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "\n".join(map(change, text.split("\n")))


RESAVED: dict[str, Callable[[str], str]] = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "utf-16": lambda text: decode(text.encode("utf-16")),
    "cp437": lambda text: decode(text.encode("cp437", errors="replace")),
    "cp437 read as latin-1": lambda text: text.encode("cp437", errors="replace").decode("latin-1").replace("\x85", "."),
    "ascii walls": lambda text: re.sub("[┌┐└┘─]", "-", text.replace("│", "|")),
    "raw walls": lambda text: text.translate(str.maketrans("┌─┐│└┘", "lqkxmj")),
    "colours": lambda text: re.sub(r"(HP:|blessed|\d+%)", "\x1b[1;32m\\1\x1b[0m", text),
    "tabs": lambda text: re.sub(" {2,}", "\t", text),
    "trailing spaces": each_line(lambda line: line.ljust(140)),
    "collapsed spaces": each_line(lambda line: " ".join(line.split())),
    "no blank lines": lambda text: re.sub(r"\n\s*\n", "\n", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "quoted twice": each_line(lambda line: "> > " + line),
    "lower case": str.lower,
    "upper case": str.upper,
    "armour": lambda text: text.replace("rmor", "rmour"),
    "pasted twice": lambda text: text + "\n" + text,
}


@every_sample
@pytest.mark.parametrize("told", [True, False], ids=["game given", "game found"])
def test_a_sample_imports_as_labelled(path: Path, told: bool) -> None:
    label = label_of(path)
    printed = import_as_json(path.read_text(encoding="utf-8"), label["game"] if told else None)
    assert list(departures(printed, label)) == []
    if told or (path.parent != PUBLIC and path.stem not in COULD_BE_A_RELATIVE):
        assert printed["build"]["game"] == label["game"]


@every_sample
def test_every_reading_matches_the_game_and_can_be_saved(path: Path) -> None:
    for reading in import_text(path.read_text(encoding="utf-8")).interpretations:
        assert reading.differences == ()
        assert read_plan(parse_json(write_plan(reading.plan).decode()))[0] == reading.plan


@every_sample
def test_a_second_paste_changes_nothing(path: Path) -> None:
    text = path.read_text(encoding="utf-8")
    plan = import_text(text).plan
    again = import_text(text, into=plan)
    assert again.updates
    assert again.plan == plan


@every_sample
def test_the_way_that_the_text_was_saved_does_not_matter(path: Path) -> None:
    text, game = path.read_text(encoding="utf-8"), label_of(path)["game"]
    plan = without_screens(import_text(text, game).plan)
    plans = {way: without_screens(import_text(resave(text), game).plan) for way, resave in RESAVED.items()}
    assert [way for way in plans if plans[way] != plan] == []
