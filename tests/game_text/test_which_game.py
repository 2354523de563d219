"""Telling which game a text is from."""

import pytest

from planner.advice.jobs import finish
from planner.game_text.screens.recognition import banner_in
from planner.game_text.screens.scan import scan
from planner.game_text.which_game import choose_game

STATUS = "\nNed the Evoker   St:9 Dx:12 Co:13 In:18 Wi:11 Ch:10 Neutral\nDlvl:3 $:0 HP:12(12) Pw:7(7) AC:9 Xp:1 T:1\n"


def choice(text, open_game=None):
    return finish(choose_game(scan(text + STATUS), None, open_game))


@pytest.mark.parametrize(
    ("banner", "games"),
    [
        ("Game: Hack'EM 1.3.0", ["hackem"]),
        ("Game: UnNetHack", ["unnethack"]),
        ("Game: NetHack Fourk 4.3.0.4", ["fourk"]),
        ("Unix NetHack Version 1.2.0-39 Beta - last build", ["splicehack"]),
        ("Windows NetHack Version 3.6.6 - last build", ["nethack-3.6"]),
        ("NetHack, Copyright 1985-2023\nVersion 3.6.7 Unix, built", ["nethack-3.6"]),
        ("EvilHack, copyright 2018-2026 - a NetHack 3.6.x variant,\nBased on NetHack, Copyright 1985", ["evilhack"]),
        ("This is SuperLotsaAddedStuffHack\nNetHack, Copyright 1985-2023\nSlash'EM by the Dev Team.", ["slashthem"]),
        ("Hello Ned, welcome\nto dNetHack!", ["dnethack"]),
        ("Playing NetHack is fun", []),
        ("1) Play NetHack 3.4.3\n2) Play EvilHack 0.9.3", []),
        ('"Hello, Ned, welcome to Delphi!"', []),
    ],
)
def test_what_a_banner_names(banner, games):
    signs = scan(banner).signs
    found = banner_in(signs)
    assert list(found.games if found else ()) == games
    assert any(sign.startswith("game ") for sign in signs) == bool(games)


@pytest.mark.parametrize(
    ("banner", "name", "stand_in"),
    [
        ("Hello Ned, welcome to NerfHack!", "NerfHack", "nethack-5.0"),
        ("Hello Ned, the human Wizard, welcome back to GnollHack!", "GnollHack", "nethack-3.6"),
        ("Unix SlashEM Extended Version 2.6.6", "SLASH'EM Extended", "slashthem"),
        ("Hello Ned, welcome to NetHack 4!", "NetHack 4", "nethack-3.4"),
        ("Unix FooHack Version 3.6.1 - last build", "FooHack", "nethack-3.6"),
        ("Hello Ned, welcome to Deep Caves!  You are a neutral male human Wizard.", "Deep Caves", "nethack-3.6"),
    ],
)
def test_a_game_that_the_planner_lacks_is_named(banner, name, stand_in):
    chosen = choice(banner, "slashem-0.0.7")
    assert (chosen.facts.catalog.game, chosen.is_named) == (stand_in, False)
    assert f"from {name}, " in chosen.remarks[0]
    assert chosen.facts.catalog.title in chosen.remarks[0]


def test_a_version_other_than_the_recorded_one_is_mentioned():
    assert "0.8.1" in choice("Unix EvilHack Version 0.8.1").remarks[0]
    assert choice("Unix EvilHack Version 0.9.3").remarks == []


def test_fourk_is_told_from_the_parent_that_its_welcome_names():
    text = "Hello Ned, welcome to NetHack!\nHP:[ 9 / 9 ] Def:1 Xp:1 Dungeons:1  Ned, Evoker\nPw:[ 5 / 5 ] $0 M:12 T:1"
    assert finish(choose_game(scan(text), None, "nethack-3.6")).facts.catalog.game == "fourk"
