"""Plans and share codes as they come out of chat, mail and forums."""

import json
import textwrap
from pathlib import Path

import pytest

from planner.catalog.errors import InputError
from planner.opening import is_game_text, open_file, plan_from

FIXTURES = Path(__file__).parent / "fixtures"
SAVED = (FIXTURES / "format-1.spellplan").read_text("utf-8").strip()
CODE = (FIXTURES / "share-code-1.txt").read_text("utf-8").strip()
ONE_LINE = json.dumps(json.loads(SAVED))
PLAN = plan_from(SAVED)[0]


def pieces(text, width):
    return [text[start : start + width] for start in range(0, len(text), width)]


@pytest.mark.parametrize("whole", [SAVED, ONE_LINE, CODE], ids=["plan", "one line", "code"])
@pytest.mark.parametrize(
    "form",
    [
        "[12:34] {}",
        "[12:34:56] <bob> {}",
        "2026-01-02 12:34 <@bob> here: {} (thanks)",
        "bob — Today at 12:34\n{}",
        "_{}_",
        "*{}*",
        "**{}**",
        "`{}`",
        "try `{}` and tell me.",
        "my plan:\n```json\n{}\n```\nWhat do you think? :-}}",
        "~~~\n{}\n~~~",
        "[code]{}[/code]",
        "{}\n-- \nBob",
    ],
)
def test_among_other_words(whole, form):
    assert not is_game_text(form.format(whole))
    assert plan_from(form.format(whole))[0] == PLAN


@pytest.mark.parametrize("prefix", ["", "> > ", "<bob> ", "[12:34] <bob> ", "12:34 < bob> ", "(1:02 PM) bob: "])
@pytest.mark.parametrize(
    "lines",
    [SAVED.splitlines(), pieces(ONE_LINE, 97), textwrap.wrap(ONE_LINE, 71), pieces(CODE, 400)],
    ids=["plan", "cut", "wrapped", "code"],
)
def test_over_several_lines_of_chat(prefix, lines):
    assert plan_from("".join(f"{prefix}{line}\r\n" for line in lines))[0] == PLAN


@pytest.mark.parametrize("between", ["\nbob: ", "\n12:34:56\tbob\t", "\nbob — Today at 12:35\n", "\n  bob | "])
def test_a_code_from_a_chat_program_of_unknown_form(between):
    assert plan_from(between.join(["", *pieces(CODE, 400)]))[0] == PLAN


@pytest.mark.parametrize("at", range(1, 7))
@pytest.mark.parametrize("break_", ["\n", "\r\n> ", "\n<bob> "])
def test_a_code_that_is_wrapped_inside_its_prefix(at, break_):
    assert plan_from(f"Here is my plan: {CODE[:at]}{break_}{CODE[at:]}")[0] == PLAN


@pytest.mark.parametrize("whole", [SAVED, CODE], ids=["plan", "code"])
def test_with_markdowns_escapes(whole):
    assert plan_from("".join(f"\\{mark}" if mark in "_[].+" else mark for mark in whole))[0] == PLAN


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('Mine: {"role": "Wizard", "skills": {}}, "level": 5}', "not valid JSON"),
        ('{"role": "Wizard"} or {"role": "Monk"}', "not valid JSON"),
        (f"Mine: {SAVED[:-40]}", "not valid JSON"),
        (f"Mine: {SAVED.replace('Knight', 'Knigt')}", 'Did you mean "Knight"'),
        (f"<bob> {CODE[:400]}\n<bob> {CODE[800:]}", "share code is"),
    ],
    ids=range(5),
)
def test_a_part_is_never_taken_for_the_whole(text, words):
    with pytest.raises(InputError, match=words):
        plan_from(text)


def test_a_file_with_words_around_its_plan_is_not_saved_over(tmp_path):
    (tmp_path / "notes.txt").write_text(f"My notes.\n{SAVED}\nMore notes.", "utf-8")
    assert open_file(tmp_path / "notes.txt") == (PLAN, [], None)
