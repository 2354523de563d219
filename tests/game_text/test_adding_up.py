"""The same screens give the same character in one paste or several, in any order, across save and reopen."""

import re
from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.formats.plan_file import read_plan, write_plan
from planner.formats.shapes import parse_json
from planner.formats.share_code import read_share_code, write_share_code
from planner.game_text import import_text
from planner.game_text.agreement import agreement
from planner.game_text.importing import screens_in
from planner.planning.present import hero_in, memory_left
from tests.game_text.samples import PLAYED, label_of, labelled_in
from tests.game_text.test_following_up import PACK, menu, pack, status

PASTES = [path.read_text("utf-8") for path in sorted(PLAYED.with_name("pastes").glob("*.txt"))]


def reopened(plan):
    return read_plan(parse_json(write_plan(plan).decode()))[0]


def pasted(texts, game=None, plan=None):
    for text in texts:
        result = import_text(text, game, plan and reopened(plan))
        assert plan is None or result.updates, result.other_hero
        plan = result.plan
    return plan


def memory(plan):
    hero = hero_in(plan)
    return {name: memory_left(hero, hero.catalog.spells[name], recall) for name, recall in plan.spells.items()}


def character(plan):
    """All but the order of lists, and wardrobe ids."""
    build = hero_in(plan).build
    lists = [[(entry.item, entry.owned) for entry in plan.wardrobe], plan.books, plan.unidentified_books, plan.missiles]
    lists += [build.worn, build.conditions, build.carried]
    return replace(build, worn=(), conditions=(), carried=()), memory(plan), [sorted(map(repr, each)) for each in lists]


@pytest.mark.slow
def test_the_five_pastes_give_the_wizard_that_the_game_shows():
    plan = pasted(PASTES)
    hero = hero_in(plan)
    assert (hero.build.game, hero.race, hero.build.protection, hero.ac) == ("slashem-0.0.7", "elf", 0, 3)
    assert [piece.name for piece in hero.worn] == [
        "cloak of magic resistance",
        "dwarvish iron helm",
        "iron shoes",
        "robe",
    ]
    assert not any(piece.guessed for piece in hero.worn)
    assert memory(plan)["identify"][0] == 9_910
    assert memory(plan)["sleep"][0] == 600
    assert [book.look for book in plan.unidentified_books] == [
        f"{look} spellbook" for look in ("spiral-bound", "tan", "dusty", "rainbow")
    ]
    assert plan.shown.letter_of("identify") == "f"


def test_status_lines_alone_invent_no_protection_and_no_rare_race():
    hero = hero_in(pasted(PASTES[:1]))
    assert (hero.race, hero.build.protection, hero.ac) == ("elf", 0, 3)


def test_a_row_that_contradicts_the_tables_does_not_spoil_the_rest():
    (best, *_) = import_text(PASTES[4], "slashem-0.0.7").interpretations
    assert [check.name for check in best.differences] == ["Fail of identify"]


def test_a_share_code_has_the_figures_and_not_the_screens():
    plan = pasted(["\n".join(PASTES)], "slashem-0.0.7")
    assert read_share_code(write_share_code(plan)) == replace(plan, shown=None, worked_out=None)
    assert len(write_share_code(plan)) < 1_500


@pytest.fixture(scope="module")
def expected():
    return character(pasted(PASTES, "slashem-0.0.7"))


@pytest.mark.slow
@pytest.mark.parametrize("order", Random(12).sample(list(permutations(range(5))), 12), ids=str)
def test_the_five_pastes_add_up_in_any_order(expected, order):
    texts = [PASTES[index] for index in order]
    assert character(pasted(texts)) == expected
    assert character(pasted(["\n".join(texts)])) == expected


def screens_apart(text):
    """Cut after each screen's last status line."""
    parts = [""]
    for line in text.splitlines(keepends=True):
        parts[-1] += line
        if re.search(r"Dlvl:.*HP:", line):
            parts.append("")
    return [part for part in parts if part.strip()]


def holds_a_screen(text):
    try:
        return bool(screens_in(text))
    except InputError:
        return False


SEVERAL = [p for p in labelled_in(PLAYED) if len(screens_apart(p.read_text("utf-8"))) > 2]


@pytest.mark.slow
@pytest.mark.parametrize("path", [p for p in SEVERAL if "dumplog" not in p.stem], ids=lambda path: path.stem)
@pytest.mark.parametrize("told", [True, False], ids=["game given", "game found"])
def test_a_samples_screens_add_up_in_any_order(path, told):
    text, game = path.read_text("utf-8"), label_of(path)["game"] if told else None
    parts = list(filter(holds_a_screen, screens_apart(text)))
    Random(f"{path.stem}{told}").shuffle(parts)
    assert character(pasted(parts, game)) == character(pasted([text], game))


@pytest.mark.slow
@pytest.mark.parametrize("order", Random(4).sample(list(permutations(range(4))), 8), ids=str)
def test_screens_from_before_and_after_a_change_of_gear_add_up_in_any_order(order):
    before, later = status(100), status(300, ac=8, strength="18/**")
    gloved = pack(PACK[0], "b - a +0 pair of gauntlets of power (being worn)", PACK[2])
    texts = [pack(*PACK) + before, menu() + before, gloved + later, menu("gauntlets of power") + later]
    texts = [texts[index] for index in order]
    for plan in (pasted(texts, "slashem-0.0.7"), pasted(["".join(texts)], "slashem-0.0.7")):
        hero = hero_in(plan)
        assert (hero.build.attributes["str"], hero.build.protection, hero.ac) == (9, 0, 8)
        assert hero.in_slot("gloves").name == "gauntlets of power"
        assert (len(plan.wardrobe), agreement(plan).differences) == (3, ())
