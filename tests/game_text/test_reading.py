"""The layouts and wordings that the samples lack."""

import pytest

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError
from planner.catalog.item import Item
from planner.character.build import Build
from planner.character.plan import Book, Recall
from planner.formats.text import MAX_BYTES
from planner.game_text import import_as_json, import_text
from planner.planning.present import hero_in
from tests.game_text.samples import played
from tests.heroes import hero

STATUS = """Ann the Evoker   St:10 Dx:13 Co:14 In:18 Wi:10 Ch:9  Neutral
Dlvl:1 $:0 HP:9(12) Pw:5(8) AC:10 Exp:1 T:50
"""


def build_of(text: str, game: str | None = "nethack-3.6") -> Build:
    return hero_in(import_text(text, game).plan).build


@pytest.mark.parametrize("text", ["", " \n", "Dear Ann,\nsee you at 5.", "a) first point\nb) second point", "|..@.|"])
def test_text_with_no_character_says_so(text: str) -> None:
    with pytest.raises(InputError, match="holds no character"):
        import_text(text)


def test_too_much_text_and_an_unknown_game_are_refused() -> None:
    with pytest.raises(InputError, match="larger than the limit"):
        import_text(" " * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="unknown game"):
        import_text(STATUS, "rogue")


def test_the_pack_fills_wardrobe_books_and_missiles() -> None:
    plan = import_text(played("slashem-0.0.7-wizard-elf")).plan
    assert Item("elven mithril-coat") in [entry.item for entry in plan.wardrobe if entry.id not in plan.loadout.ids]
    assert Book("resist poison", "blessed", charges=4) in plan.books
    assert plan.missiles == (Item("dagger", count=7),)
    assert plan.character.attributes["wis"] == 10  # 13 under a +3 helm of brilliance.


@pytest.mark.parametrize(
    ("game", "line", "item"),
    [
        ("nethack-3.6", "a runed dagger named Sting", Item("elven dagger", artifact="Sting")),
        ("nethack-3.6", "a club named Excalibur", Item("club")),
        ("nethack-3.6", "a +1 dagger named a|b", Item("dagger", enchantment=1)),
        ("nethack-3.6", "the Bell of Opening (0:3)", Item("Bell of Opening")),
        ("nethack-3.6", "an oak wand", Item(appearance="oak wand")),
        ("nethack-3.6", "a very rusty thoroughly corroded -2 axe", Item("axe", enchantment=-2, erosion=3)),
        ("grunthack", "an elven mithril helm of power", Item("elven helm", material="mithril", properties=("power",))),
        ("dnethack", "a large iron pair of shoes", Item("shoes", material="iron", size="large")),
        (
            "evilhack",
            "a superior red-scaled plate mail",
            Item("plate mail", scales="red dragon scales", quality="superior"),
        ),
    ],
)
def test_names_of_items(game: str, line: str, item: Item) -> None:
    assert build_of(f"{STATUS}Weapons\na - {line} (weapon in hand)", game).wielded == item


def test_a_left_handed_hero_has_the_main_weapon_in_the_left_hand() -> None:
    pack = "Weapons\na - a katana (wielded in right hand)\nb - a club (wielded in left hand)\n"
    assert build_of(pack, "nethack-5.0").wielded == Item("katana")
    assert build_of(pack + "You are left-handed.", "nethack-5.0").wielded == Item("club")


def test_wrapped_lines_are_joined_and_are_no_headings() -> None:
    text = (
        "Armor\na) a +1 pair of\nspeed boots (being\nworn)\nb) a +0 robe\n(being worn)\n"
        "Scrolls\nc) a scroll of enchant\narmor\nd) a scroll of light\nRings\n"
    )
    assert build_of(text).worn == (Item("speed boots", enchantment=1), Item("robe"))


def test_a_later_inventory_replaces_an_earlier_one() -> None:
    text = "Armor\na - a +0 robe (being worn)\n(end)\nArmor\nb - a +0 helmet (being worn)\n(end)\n"
    assert build_of(text).worn == (Item("helmet"),)


def test_text_to_the_right_of_a_line_is_passed_over() -> None:
    assert build_of("Armor\na - a +1 robe (being worn)   ..@.f Foë").worn == (Item("robe", enchantment=1),)


def test_a_whole_pack_with_no_headings_shows_what_is_not_wielded() -> None:
    assert build_of(STATUS + "a - a +1 quarterstaff\nb - an apple\n(end)").wielded is None


def test_a_message_is_not_the_inventory() -> None:
    assert build_of("b - a +0 robe (being worn).\nArmor\na - a +0 helmet (being worn)\n(end)").worn == (Item("helmet"),)


def test_the_highest_turn_wins_and_a_covered_figure_is_not_trusted() -> None:
    later = STATUS.replace("T:50", "T:90 Conf Hungry").replace("HP:9", "HP:3")
    build = build_of(later + STATUS + "Ann the Evoker   St:10 Dx:13 Co:14 In:1 (end)")
    assert (build.turn, build.hp, build.attributes["int"]) == (90, 3, 18)
    assert (build.conditions, build.nutrition) == (("confused",), 100)
    assert build_of(STATUS + "Ann the Evoker   St:10 Dx:13 Co:14 In:8 (end)").attributes["int"] == 18


def test_a_gift_lifts_a_cap() -> None:
    build = build_of(STATUS + "  a - long sword [Basic]\n  * saber [Unskilled]\n(end)")
    assert build.skills == {"long sword": "basic"}
    assert build.skill_caps == {"long sword": "basic", "saber": "basic"}


@pytest.mark.parametrize(
    ("game", "row", "low", "high"),
    [
        ("nethack-3.6", "1   attack  0%  51%-75%", 10_001, 15_000),
        ("nethack-3.6", "1   attack  0%  (gone)", 0, 0),
        ("sporkhack", "1!  attack  0%  4%", 601, 800),
        ("fiqhack", "1   attack  5  50%", 29_401, 30_000),
        ("slashem-0.0.7", "1   attack  0%", 9_950, 10_000),
    ],
)
def test_memory_in_each_kind_of_menu(game: str, row: str, low: int, high: int) -> None:
    assert import_text(f"{STATUS}a - force bolt  {row}", game).plan.spells == {"force bolt": Recall(low, high, 50)}


@pytest.mark.parametrize(
    ("banner", "game"),
    [
        ("Hello Ann, welcome to notdNetHack!", "notdnethack"),
        ("Hello Ann, welcome to dNetHack!", "dnethack"),
        ("Unix NetHack Version 3.7.0-0", "nethack-5.0"),
    ],
)
def test_a_banner_names_the_game(banner: str, game: str) -> None:
    result = import_text(f"{banner}\n{STATUS}")
    assert (result.game, result.game_is_named) == (game, True)


def test_a_game_that_is_not_shown_is_an_assumption() -> None:
    printed = import_as_json(STATUS, None)
    assert list(printed) == ["build", "assumed", "unread"]
    assert printed["assumed"][0].startswith("The game is SLASH'EM 0.0.7")


def test_what_is_not_understood_is_listed() -> None:
    text = STATUS + "Armor\na - a +0 tutu (being worn)\n+0 helmet (being worn)\n(1 of 2)\na - juggling  1  matter  5%"
    unread = "\n".join(import_text(text, "nethack-3.6").unread)
    assert all(word in unread for word in ("tutu", "helmet", "juggling", "page of the inventory"))
    assert "polymorphed" in import_text(played("slashem-0.0.7-priestess-polymorphed")).unread[0]


@pytest.mark.parametrize("game", ["nethack-5.0", None])
def test_a_priests_clerical_light_is_read_in_nethack_5(game: str | None) -> None:
    priest = hero("nethack-5.0", "Priest", skills={"clerical": "basic"}, attributes={"wis": 10}, level=1)
    fail = priest.rules.failure.fail(priest, priest.catalog.spells["light"])
    assert fail < priest.rules.failure.fail(priest, load_catalog("nethack-5.0").spells["light"])
    text = STATUS.replace("Evoker", "Aspirant") + (
        "    Name                 Level Category     Fail Retention\n"
        f"a - light                  1   clerical     {fail:3}%  91%-100%\n"
    )
    result = import_text(text, game)
    reading = result.interpretations[0]
    assert (result.game, result.unread, reading.differences) == ("nethack-5.0", (), ())
    assert (reading.plan.character.role, list(reading.plan.spells)) == ("Priest", ["light"])
    assert reading.plan.character.skills["clerical"] == "basic"


def test_a_state_that_is_not_worked_out_is_printed_beside_the_build():
    printed = import_as_json(played("slashem-0.0.7-priestess-polymorphed"), None)
    assert "conditions" not in printed["build"]
    assert "“polymorphed”" in printed["assumed"][-1]
