"""The query protocol: one JSON question a line in, one JSON answer a line out."""

import io
from collections.abc import Iterator

import msgspec

from planner.catalog.errors import InputError
from planner.catalog.names import choose
from planner.formats.builds import read_build
from planner.formats.shapes import convert, expect_object, parse_json
from planner.formats.text import MAX_BYTES, encoding_of
from planner.query.doubts import FIGURES, doubt_warnings
from planner.query.questions import QUESTIONS, question_class
from planner.query.questions.base import Answer
from planner.rules.accuracy import FigureKind
from planner.rules.games import hero_of
from planner.rules.legality import warnings


def answer(question: object) -> Answer:
    """Raises InputError for a question that cannot be answered."""
    keys = expect_object(question, "The question")
    keys.pop("seen", None)  # So that a recorded case can be asked as it stands.
    for key in ("ask", "build"):
        if key not in keys:
            raise InputError(f"{key}: this field is missing.")
    ask = choose("ask", "question", convert(keys.pop("ask"), str, "ask"), QUESTIONS)
    build, assumed = read_build(keys.pop("build"))
    hero = hero_of(build)
    answered = convert(keys, question_class(ask)).answer(hero)
    all_warnings = warnings(hero) + doubt_warnings(hero.doubts, FIGURES.get(ask, tuple(FigureKind)))
    all_warnings += answered.pop("warnings", [])
    return answered | ({"warnings": all_warnings} if all_warnings else {}) | ({"assumed": assumed} if assumed else {})


def answer_line(line: str) -> bytes:
    try:
        return msgspec.json.encode(answer(parse_json(line)))
    except InputError as error:
        return msgspec.json.encode({"error": str(error)})


def _lines(source: io.BufferedReader) -> Iterator[str]:
    """Of an overlong line, only enough is kept to refuse it."""
    text = io.TextIOWrapper(source, encoding_of(source.peek(4)) or "utf-8", errors="replace")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES + 1)
        yield line
    text.detach()


def answers(source: io.BufferedReader) -> Iterator[bytes]:
    """A line for each question, as soon as it has been read."""
    return (answer_line(line) + b"\n" for line in _lines(source) if line.strip())
