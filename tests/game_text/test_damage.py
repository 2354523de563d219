"""Whatever the text, the result is a plan that can be saved, or an InputError."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.catalog.catalog import game_titles
from planner.catalog.errors import InputError
from planner.formats.plan_file import read_plan, write_plan
from planner.formats.shapes import parse_json
from planner.game_text import import_text
from planner.planning.starting import starting_plan
from tests.game_text.samples import PLAYED

TEXTS = [path.read_text(encoding="utf-8") for path in sorted(PLAYED.glob("*.txt"))]
LINES = sorted({line for text in TEXTS for line in text.splitlines()})
SPLINTERS = st.sampled_from(["", "\n", "0", "-", "999999999999", "(", " named ", "│", "%", "İ", "²", "\x1b[", "\ud800"])
GAMES = st.sampled_from([None, *game_titles()])


@st.composite
def damaged_samples(draw: st.DrawFn) -> str:
    text = draw(st.sampled_from(TEXTS))
    for _ in range(draw(st.integers(1, 12))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SPLINTERS) + text[start + draw(st.sampled_from([0, 1, 5, 300])) :]
    return text


@pytest.mark.slow
@settings(max_examples=80)
@given(
    damaged_samples() | st.lists(st.sampled_from(LINES), max_size=60).map("\n".join) | st.text(), GAMES, st.booleans()
)
def test_damaged_text_gives_a_sound_plan_or_says_that_it_holds_no_character(
    text: str, game: str | None, into_a_plan: bool
) -> None:
    try:
        result = import_text(text, game, starting_plan() if into_a_plan else None)
    except InputError as error:
        assert "holds no character" in str(error)
    else:
        assert read_plan(parse_json(write_plan(result.plan).decode()))[0] == result.plan
