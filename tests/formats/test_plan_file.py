import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.catalog.errors import InputError
from planner.catalog.resources import RESOURCES
from planner.character.plan import Book, Recall
from planner.formats.plan_file import write_plan
from planner.formats.share_code import write_share_code
from planner.formats.text import MAX_BYTES, decode
from planner.opening import is_game_text, plan_from
from planner.planning.present import hero_in
from planner.reports.character import character_prose
from planner.rules.legality import warnings

FIXTURES = Path(__file__).parent / "fixtures"
FORMAT_1 = (FIXTURES / "format-1.spellplan").read_text("utf-8")
SAVED = (FIXTURES / "format-2.spellplan").read_text("utf-8")
CODE = (FIXTURES / "share-code-1.txt").read_text("utf-8")
PLAN = plan_from(SAVED)[0]


def test_format_1_opens_whole_and_is_saved_as_format_2():
    assert json.loads(write_plan(plan_from(FORMAT_1)[0])) == json.loads(FORMAT_1) | {"format": 2}


def test_a_share_code_of_format_2_still_begins_sp1():
    code = write_share_code(PLAN)
    assert code.startswith("SP1.")
    assert json.loads(zlib.decompress(base64.b64decode(code[4:-1] + "==")))["format"] == 2
    assert plan_from(code)[0] == PLAN


def test_format_2_opens_whole():
    assert PLAN.name == "Ælfgifu"
    assert json.loads(write_plan(PLAN)) == json.loads(SAVED)
    assert PLAN.spells["healing"] == Recall(15_001, 20_000, 8_000, cast_every=300)
    assert PLAN.books == (Book("healing", "blessed", 1, 2, 3),)
    assert (hero_in(PLAN).level, hero_in(PLAN).cloak.name, hero_in(PLAN).suit.material.name) == (20, "robe", "mithril")


@pytest.mark.parametrize("path", sorted((RESOURCES / "examples").iterdir()), ids=lambda path: path.stem)
def test_every_example_opens_without_a_warning(path):
    plan, assumed = plan_from(path.read_text("utf-8"))
    assert assumed + [text for loadout in plan.loadouts for text in warnings(hero_in(plan, loadout))] == []


@pytest.mark.parametrize(
    "data",
    [
        SAVED.replace("\n", "\r\n").encode("utf-8-sig"),
        SAVED.encode("utf-16"),
        SAVED.encode("utf-16-be"),
        SAVED.replace("  ", "\t").encode(),
        SAVED.replace("  ", "\xa0").encode("cp1252"),
        "".join(f"> {line}\n" for line in SAVED.splitlines()).encode(),
        f"```json\n{SAVED}```".encode(),
        SAVED.replace("plate mail", "Plate  Mail ").replace("gray", "Grey").replace('"Knight"', '"KNIGHT"').encode(),
        SAVED.replace('"level": 9', '"Level": "9"').replace('"hp": 50', '"hp": 50.0').encode(),
        f"// My Knight\n{SAVED}".replace('"turn": 9000,', '"turn": 9000,\n  # so far').encode(),
        SAVED.replace("\n  ]", ",\n  ]").encode(),
        SAVED.replace('"Knight"', '\x1b[32m"\uff2bnight"\x1b[0m').encode(),
    ],
    ids=range(12),
)
def test_a_file_as_people_save_it(data):
    assert plan_from(decode(data))[0] == PLAN


def test_a_bare_build_takes_the_roles_start_and_says_so():
    text = '{"role": "priestess", "race": "elven", "worn": [{"item": "Leather Armour"}]}'
    plan, assumed = plan_from(text)
    assert (hero_in(plan).role, hero_in(plan).race, hero_in(plan).suit.name) == ("Priest", "elf", "leather armor")
    assert {"game slashem-0.0.7", "level 1"} <= set(assumed)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 2', '"format": 3', "format: 3 is from a newer"),
        ("Ælfgifu", "x" * 81, "is longer than the limit of 80 characters"),
        ('"spell-planner"', '"pyfa"', "another program"),
        ('"plate mail"', '"plate male"', 'unknown item "plate male". Did you mean "plate mail"?'),
        ('"item": "robe"', '"item": "ring mail"', '"plate mail" and "ring mail" both need the suit slot'),
        ('"clerical": "basic"', '"divination": "expert"', 'skills.divination: "expert" is above the cap'),
        ('"level": 9', '"level": 31', "level: 31 is out of range (1 to 30)"),
        ('"level": 20', '"level": 0', '"What if"): level: 0 is out of range'),
        ('"level": 9', '"levle": 9', 'Did you mean "level"?'),
        ('"int": 11', '"int": [11]', "attributes.int: expected a whole number or text, not a list"),
        ('"18/50"', '"19/50"', 'attributes.str: "19/50"'),
        ('"erosion": 1', '"erosion": true', "wardrobe[0].item.erosion: expected a whole number, not true"),
        ('"high": 20000', '"high": 10', "spells.healing.high: 10 is out of range"),
        ('"id": 2', '"id": 1', "wardrobe[1].id: 1 is used twice"),
        ('"lenses"', '"flurry"', 'unknown condition "flurry"'),
        ('"active": 1', '"active": 1,,', "not valid JSON: Expecting property name enclosed in double quotes at line"),
    ],
)
def test_a_bad_plan_names_the_field_and_the_value(old, new, words):
    assert old in SAVED
    with pytest.raises(InputError) as error:
        plan_from(SAVED.replace(old, new, 1))
    assert words in str(error.value)


def packed(data):
    return "SP1." + base64.b64encode(zlib.compress(data, 9)).decode() + "."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        ('{"name": "left-pad", "version": "1.0"}', "neither a plan nor a build"),
        ("[1, 2]", "expected an object"),
        ("[" * 100_000, "nested more than 32"),
        (" " * MAX_BYTES + "{}", "limit of 8 MB"),
        (json.dumps(json.loads(SAVED) | {"loadouts": [{"name": "a"}] * 201}), "limit of 200"),
        (packed(b" " * (2 * MAX_BYTES)), "unpacks to more than"),
        (CODE[:200], "cut short"),
        (CODE.replace("SP1", "SP2"), "newer"),
    ],
    ids=range(9),
)
def test_what_is_refused_outright(text, words):
    with pytest.raises(InputError, match=words):
        plan_from(text)


def test_a_share_code_holds_the_whole_plan_even_when_wrapped_in_mail():
    wrapped = (
        "Here is mine:\n"
        + "".join(f"> {CODE[start : start + 70]}\n" for start in range(0, len(CODE), 70))
        + "Good luck"
    )
    assert not is_game_text(wrapped)
    assert plan_from(wrapped)[0] == plan_from(FORMAT_1)[0]
    assert len(CODE) < 2_000


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.sampled_from(["", " ", "robe", "expert", "sleep", "str"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["item", "name", "id", "int", ""]), inner, max_size=2)
    ),
    max_leaves=3,
)


def places(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield node, key
        yield from places(value)


def opens_or_says_why(text):
    try:
        plan = plan_from(text)[0]
    except InputError as error:
        assert 5 < len(str(error)) < 600
    else:
        assert character_prose(plan, hero_in(plan))
        assert plan_from(write_plan(plan).decode())[0] == plan


@pytest.mark.slow
@settings(max_examples=700)
@given(place=st.integers(0, 10_000), value=VALUES, removes=st.booleans())
def test_a_plan_with_any_value_changed_gives_only_a_clear_error(place, value, removes):
    raw = json.loads(SAVED)
    spots = list(places(raw))
    node, key = spots[place % len(spots)]
    node[key] = value
    if removes:
        del node[key]
    opens_or_says_why(json.dumps(raw))


@pytest.mark.slow
@settings(max_examples=200)
@given(
    whole=st.sampled_from([SAVED, CODE]),
    start=st.integers(0, 3_000),
    length=st.integers(0, 9),
    junk=st.text(max_size=4),
)
def test_damaged_text_gives_only_a_clear_error(whole, start, length, junk):
    start %= len(whole)
    opens_or_says_why(whole[:start] + junk + whole[start + length :])
