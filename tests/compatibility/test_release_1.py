"""What release 1 saved opens whole, and what it printed is still printed. `record_release_1.py` made the fixtures."""

import json
import lzma
import re
from pathlib import Path

import pytest

from planner.cli import main
from planner.formats.plan_file import FORMAT, write_plan
from planner.formats.recovery_file import read_copy
from planner.opening import plan_from
from planner.query.protocol import answer_line


def recorded(name):
    data = lzma.decompress((Path(__file__).parent / "release-1" / name).read_bytes())
    return [json.loads(line) for line in data.splitlines()]


PLANS, EXCHANGES = recorded("plans.jsonl.xz"), recorded("query.jsonl.xz")
GAMES = sorted({exchange["question"]["build"]["game"] for exchange in EXCHANGES})
every_plan = pytest.mark.parametrize("saved", PLANS, ids=lambda saved: saved["name"])

# Results that were wrong in release 1, and are meant to differ. Each is named here, with its reason:
#
# - CSV numbers lose their thousands separators, which some spreadsheets read as a decimal mark.
# - In NetHack 5.0 a Priest's light spell is clerical, which changes its school and Fail. No fixture has one.
# - Warnings and assumptions are wording, which may change, and are not compared.


@every_plan
def test_a_plan_its_share_code_and_its_recovery_copy_open_whole(saved, tmp_path):
    plan, assumed = plan_from(saved["file"])
    assert json.loads(write_plan(plan)) == json.loads(saved["file"]) | {"format": FORMAT}
    assert plan_from(saved["code"]) == (plan, assumed) == (plan, [])
    (tmp_path / "copy").write_text(saved["recovery"], "utf-8")
    assert read_copy(tmp_path / "copy") == (plan, (Path("plans/mine.spellplan"), "12-0000abcd"))


@every_plan
@pytest.mark.parametrize("form", ["text", "markdown", "mediawiki", "csv"])
def test_table_prints_the_same(saved, form, tmp_path, capsysbinary):
    (tmp_path / "plan").write_text(saved["file"], "utf-8")
    expected = saved["tables"][form]
    if form == "csv":
        expected = re.sub(r'"([^"]*\d,\d{3}[^"]*)"', lambda cell: cell[1].replace(",", ""), expected)
    assert main(["table", str(tmp_path / "plan"), "--format", form]) == 0
    assert capsysbinary.readouterr().out.decode() == expected


def differences(old, new, place):
    """Objects may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in ("warnings", "assumed"):
                yield from differences(value, new.get(key, "missing"), f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif new != (pytest.approx(old, abs=2e-5) if isinstance(old, float) else old):
        yield f"{place}: {old} became {new}"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_query_gives_the_same_answers(game):
    found = []
    for line, exchange in enumerate(EXCHANGES, 1):
        question, old = exchange["question"], exchange["answer"]
        if question["build"]["game"] == game and "error" not in old:
            found += differences(old, json.loads(answer_line(json.dumps(question))), f"line {line}, {question['ask']}")
    assert found == []


def test_the_fixtures_cover_every_game_and_kind_of_question():
    answered = {exchange["question"]["ask"] for exchange in EXCHANGES if "error" not in exchange["answer"]}
    assert (len(GAMES), len(answered)) == (17, 10)
