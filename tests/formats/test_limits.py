"""Input that is large by repetition is refused by its count, or costs no more than a clean one."""

import json

import pytest

from planner.catalog.errors import InputError
from planner.opening import plan_from
from planner.query.protocol import answer_line

PLAN = {"format": 2, "character": {"role": "Wizard"}, "loadouts": [{"name": "Now"}]}


@pytest.mark.parametrize("key", ["loadouts", "wardrobe", "books", "schedule", "missiles"])
def test_a_list_is_counted_before_its_entries_are_read(key):
    with pytest.raises(InputError, match=f"{key}: 5,001 entries are more than the limit"):
        plan_from(json.dumps(PLAN | {key: ["nonsense"] * 5_001}))


def test_any_other_long_list_is_too():
    question = {"ask": "best-outfit", "build": {}, "wardrobe": [{"Item": "robe"}] * 10_001}
    assert b"wardrobe: 10,001 entries" in answer_line(json.dumps(question))


def test_a_repeated_name_is_kept_once():
    repeating = {"carried": ["Magicbane", "magicbane"] * 500, "conditions": ["lenses"] * 500}
    character = plan_from(json.dumps(PLAN | {"character": repeating}))[0].character
    assert (character.carried, character.conditions) == (("Magicbane",), ("lenses",))
