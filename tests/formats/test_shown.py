"""What a plan keeps of the game's screens, in its file."""

import copy
import json
from contextlib import suppress
from pathlib import Path

import pytest

from planner.catalog.errors import InputError
from planner.formats.plan_file import read_plan, write_plan
from planner.game_text.actions import reworked
from planner.game_text.agreement import agreement, likeliest_causes

SAVED = json.loads((Path(__file__).parent / "fixtures" / "format-2-from-the-game.spellplan").read_text("utf-8"))
KEYS = ("shown", "worked_out", "looks", "unidentified_books")


def leaves(value, path):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 1)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def test_it_opens_whole_and_still_matches_its_game():
    plan = read_plan(copy.deepcopy(SAVED))[0]
    written = json.loads(write_plan(plan))
    assert all(dict(leaves(SAVED[key], ())).items() <= dict(leaves(written[key], ())).items() for key in KEYS)
    assert (agreement(plan).turn, agreement(plan).differences) == (210, ())
    assert reworked(plan) == plan


@pytest.mark.slow
def test_nonsense_in_any_field_is_refused_or_harmless():
    refused = 0
    for path, value in (leaf for key in KEYS for leaf in leaves(SAVED[key], (key,))):
        for nonsense in ("", "x" * 900, "zzz") if isinstance(value, str) else (-5, 10**12):
            holder = raw = copy.deepcopy(SAVED)
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = nonsense
            try:
                plan = read_plan(raw)[0]
            except InputError:
                refused += 1
                continue
            assert agreement(plan)
            likeliest_causes(plan)
            with suppress(InputError):
                reworked(plan)
    assert refused > 50
