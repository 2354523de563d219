import json

import msgspec
import pytest

from planner.catalog.item import Item
from planner.query.protocol import answer_line

BUILD = {
    "game": "nethack-3.6",
    "role": "Wizard",
    "level": 3,
    "attributes": {"int": 18},
    "spells": {"magic missile": 900},
}


def ask(kind, build=BUILD, **keys):
    return json.loads(answer_line(json.dumps({"ask": kind, "build": build, **keys})))


def test_forecast():
    assert [
        ask("forecast", spell="magic missile", cast_every=50, turns=turns)["p_forgotten"] for turns in (899, 900)
    ] == [0, 1]


def test_best_outfit_keeps_the_jewellery_and_meets_the_demands():
    build = BUILD | {"worn": [{"item": "ring of protection", "enchantment": 1}, {"item": "helmet", "buc": "cursed"}]}
    wardrobe = [{"item": name} for name in ("robe", "plate mail", "cloak of magic resistance")]
    front = ask(
        "best-outfit", build, wardrobe=wardrobe, spells=["magic missile"], require=["magic resistance"], max_weight=100
    )["front"]
    assert [(point["ac"], point["worst_fail"], point["worn"]) for point in front] == [
        (8, 39, [wardrobe[2], build["worn"][0]])
    ]
    assert "worst_cost" in ask("best-outfit", BUILD | {"game": "fiqhack"}, wardrobe=wardrobe)["front"][0]


def test_equal_items_are_written_alike():
    spelt_out = msgspec.json.decode('{"item": "robe", "buc": "uncursed"}', type=Item)
    assert msgspec.json.encode(spelt_out) == msgspec.json.encode(Item("robe"))


def test_an_odd_build_is_answered_with_warnings():
    odd = {"attributes": {"int": 24}, "hp": 0, "wielded": {"item": "lizard corpse"}, "skills": {"riding": "expert"}}
    answer = ask("spells", BUILD | odd)
    assert answer["int"] == 24
    assert "ceiling" in answer["warnings"][0]
    assert "warnings" not in ask("spells")


@pytest.mark.parametrize(
    ("kind", "keys", "words"),
    [
        ("spels", {}, 'Did you mean "spells"'),
        ("cast", {}, "spell: this field is missing"),
        ("cast", {"spell": "firebal"}, 'Did you mean "fireball"'),
        ("cast", {"spell": "light", "from_helth": True}, 'Did you mean "from_health"'),
        ("forecast", {"spell": "light", "cast_every": 0, "turns": 5}, "cast_every: 0 is out of range"),
        ("forecast", {"spell": "light", "cast_every": 1, "turns": 1_000_001}, "turns: 1000001 is out of range"),
        ("read", {"spell": "light", "book": {"buc": "holy"}}, 'book.buc: unknown B/U/C "holy"'),
        ("recharge", {"spell": "light"}, "no charges in this game"),
        ("multishot", {"missile": {"item": "arow"}}, 'Did you mean "arrow"'),
        ("multishot", {"missile": {"item": "dart", "count": 0}}, "missile.count: 0 is out of range"),
        ("sleep", {"source": "scroll", "monster": "jackal"}, 'unknown source "scroll"'),
        ("sleep", {"source": "spell", "monster": "jackal", "build": {"attributes": {"int": 9}}}, "hang"),
        ("best-outfit", {"wardrobe": [{"item": "dagger"}]}, 'wardrobe[0]: "dagger" cannot be worn'),
        ("best-outfit", {"wardrobe": [], "require": ["reflexion"]}, 'Did you mean "reflection"'),
        ("spells", {"build": {"worn": [{"item": "robe"}] * 50_000}}, "more than any hero can wear"),
        ("spells", {"build": {"game": "../games"}}, "unknown game"),
    ],
)
def test_a_bad_question_names_its_cause(kind, keys, words):
    assert words in ask(kind, **keys)["error"]


def volley_of(game, monster, **keys):
    pair = {"missile": {"item": "elven arrow"}, "launcher": {"item": "elven bow"}}
    answer = ask("monster-multishot", {"game": game}, monster=monster, **pair, **keys)
    return sorted(outcome["shots"] for outcome in answer["outcomes"]), " ".join(answer.get("warnings", []))


def test_a_monster_of_one_race_needs_none_named():
    assert volley_of("grunthack", "Grey-elf") == ([1, 2], "")
    assert "with no monster_race" in volley_of("grunthack", "soldier")[1]


def test_a_race_that_the_monster_cannot_choose_is_ignored_aloud():
    shots, warning = volley_of("nethack-3.6", "soldier", monster_race="elf")
    assert shots == [1, 2, 3]
    assert "monster_race is ignored" in warning


@pytest.mark.parametrize(
    ("build", "assumed"),
    [
        ({"game": "slashthem", "role": "Bard"}, "Cha 18"),
        ({"game": "dnethack", "role": "Priest", "race": "drow"}, "gender male"),
        ({"game": "sporkhack", "role": "Knight"}, "alignment lawful"),
        ({"game": "nethack-3.6"}, "nutrition 900"),
        ({"game": "slashthem", "race": "incantifier"}, "nutrition 0"),
    ],
)
def test_every_default_that_a_rule_reads_is_named(build, assumed):
    assert assumed in ask("spells", build)["assumed"]
