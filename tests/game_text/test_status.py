"""Each layout of the status gives the same figures."""

import pytest

from planner.game_text.facts.gathering import facts_of
from planner.game_text.screens.scan import scan
from planner.game_text.screens.status import read_status

LAYOUTS = {
    "three lines": """Ann the Evoker    St:18/50 Dx:13 Co:14 In:18 Wi:12 Ch:9
Neutral $:0 HP:25(31) Pw:22(37) AC:-2 Xp:2 Hungry
Dlvl:1 T:1873 Conf""",
    "no colons": """Ann the Evoker  St18/50 Dx13 Co14 In18 Wi12 Ch9 WizHumFemNeu
Dlvl:1  $:0  HP:25(31) Pw:22(37) AC:-2 MC:1 Exp:2 T:1873 Hungry Conf""",
    "bars and Def": """Ann the Neutral Evoker                        Dx:13 Co:14 St:18/50
HP:[   25 / 31   ] Def:12 Xp:2(20) Mines:3     In:18 Wi:12 Ch:9
Pw:[   22 / 37   ] $84 M:12 T:1873                  Hungry Conf""",
    "bars and a role": """│Ann the Neutral Human Wizard           St:18/50 Dx:13 Co:14│
│HP:[  25 / 31  ] AC:-2 Exp:2 Dlvl:3       In:18 Wi:12 Ch:9│
│Pw:[  22 / 37  ] $84 T:1873                    Hungry Conf│""",
    "an older panel": """[Ann the Evoker]       You hit the newt.
The Dungeons of Doom

Strength:      18/50
Intelligence:  18          ------
Wisdom:        12          |.@..|
Dexterity:     13          ------
Constitution:  14
Charisma:      9
Alignment:     Neutral
Dungeon Level: 7
Gold:          84
Hit Points:    25/31
Magic Power:   22/37
Armor Class:   -2
Level:         2
Time:          1873
Hungry
Conf""",
}


@pytest.mark.parametrize("read", [scan, lambda text: read_status(text.split("\n"))], ids=["scan", "read_status"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(layout, read):
    screens = read(LAYOUTS[layout])
    assert screens.numbers == {"hp": 25, "max_hp": 31, "pw": 22, "max_pw": 37, "ac": -2, "level": 2, "turn": 1873}
    assert screens.attributes == {"str": 68, "dex": 13, "con": 14, "int": 18, "wis": 12, "cha": 9}
    assert (screens.alignment, screens.states) == ("neutral", {"hungry", "confused"})
    assert facts_of(screens, "unnethack").roles == ["Wizard"]


@pytest.mark.parametrize("layout", ["no colons", "bars and a role"])
def test_a_status_that_shows_the_race(layout):
    assert facts_of(scan(LAYOUTS[layout]), "slashthem").race == "human"


def test_a_figure_that_touches_a_menu_is_not_trusted():
    screens = scan("HP:[   44 / 44   ] Def:7 Xp:1│ c - Conducts │\nPw:[  109 / 11│              │")
    assert screens.numbers == {"hp": 44, "max_hp": 44, "ac": 3}


def test_each_spell_menu_has_the_turn_of_its_own_screen():
    menu = "a - light  1  divination  0%\n(end)\nDlvl:1 $:0 HP:9(9) Pw:5(5) AC:9 Xp:1 T:{}\n"
    assert [each.turn for each in scan(menu.format(70) + menu.format(900)).spell_menus] == [70, 900]
