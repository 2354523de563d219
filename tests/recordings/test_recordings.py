"""Every case that was recorded from a real game, asked through the query protocol."""

import json
import lzma
from pathlib import Path

import pytest

from planner.catalog.catalog import game_titles
from planner.query.protocol import answer_line
from tests.agreement import disagreement


@pytest.mark.slow
@pytest.mark.parametrize("game", game_titles())
def test_every_recorded_case_agrees(game):
    lines = lzma.decompress((Path(__file__).parent / f"{game}.jsonl.xz").read_bytes()).decode().splitlines()
    wrong = []
    for number, line in enumerate(lines, 1):
        answer = json.loads(answer_line(line))
        if why := answer.get("error") or disagreement(json.loads(line)["seen"], answer):
            wrong.append(f"case {number}: {why}")
    assert len(lines) > 900
    assert not wrong


def test_the_comparison_notices_wrong_odds():
    seen = {"trials": 2000, "outcomes": [{"shots": 1, "n": 1000}, {"shots": 2, "n": 1000}]}
    assert not disagreement(seen, {"outcomes": [{"shots": 1, "p": 0.5}, {"shots": 2, "p": 0.5}]})
    assert "do not fit" in disagreement(seen, {"outcomes": [{"shots": 1, "p": 0.4}, {"shots": 2, "p": 0.6}]})
    assert "impossible" in disagreement(seen, {"outcomes": [{"shots": 1, "p": 1.0}]})
