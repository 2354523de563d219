"""Each bonus to Pw regeneration, against the figure in the game's own source."""

import pytest

from tests.heroes import hero


def pw_in(turns, caster):
    return turns * caster.rules.recovery.pw(caster).per_turn


# At XL 10 and Wis 15 the plain rate is 15 Pw in 90 turns.
@pytest.mark.parametrize(
    ("game", "role", "race", "keys", "expected"),
    [
        ("dnethack", "Rogue", "human", {}, 15),
        ("dnethack", "Madman", "human", {}, 24),
        ("dnethack", "Healer", "human", {}, 21),
        ("dnethack", "Priest", "human", {}, 21),
        ("dnethack", "Valkyrie", "human", {}, 18),
        ("dnethack", "Wizard", "human", {}, 40),
        ("dnethack", "Wizard", "human", {"worn": [{"item": "cornuthaum", "enchantment": 3}]}, 43),
        ("dnethack", "Rogue", "gnome", {}, 27),
        ("dnethack", "Rogue", "elf", {}, 22),
        ("dnethack", "Rogue", "myrkalfr", {}, 22),
        ("dnethack", "Rogue", "drow", {"gender": "female"}, 23),
        ("dnethack", "Rogue", "drow", {"gender": "male"}, 19),
        ("dnethack", "Rogue", "human", {"worn": ["The Eye of the Aethiopica"]}, 105),
        ("notdnethack", "Rogue", "leprechaun", {}, 60),
        ("notdnethack", "Rogue", "dark fey'ri", {}, 18),
        ("notdnethack", "Rogue", "dokkimar", {}, 18),
    ],
)
def test_pw_in_90_turns_in_the_dnethack_family(game, role, race, keys, expected):
    assert pw_in(90, hero(game, role, race=race, level=10, attributes={"wis": 15}, **keys)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("game", "role", "turns", "expected"),
    [
        ("nethack-3.6", "Wizard", 14, 2),
        ("nethack-3.6", "Rogue", 18, 2),
        ("slashem-0.0.7", "Wizard", 17, 2),
        ("slashem-0.0.7", "Rogue", 23, 2),
        ("evilhack", "Infidel", 14, 2),
        ("splicehack", "Wizard", 9, 2),
        *[("splicehack", role, 14, 2) for role in ("Archeologist", "Monk", "Priest", "Tourist")],
        ("fiqhack", "Wizard", 100, 103),
        ("fiqhack", "Rogue", 100, 70),
        ("fourk", "Rogue", 16, 38),
    ],
)
def test_pw_by_role_in_other_games(game, role, turns, expected):
    caster = hero(game, role, level=10, attributes={"int": 15, "wis": 15})
    assert pw_in(turns, caster) == pytest.approx(expected)


@pytest.mark.parametrize("game", ["slashem-0.0.7", "nethack-5.0", "fourk", "dnethack"])
@pytest.mark.parametrize("turn", [1, 15, 48])
def test_a_wait_is_the_mean_turn_on_which_resting_has_given_enough(game, turn):
    caster = hero(game, level=12, attributes={"int": 18, "wis": 12, "con": 16}, turn=turn)
    for pace in (caster.rules.recovery.pw(caster), caster.rules.recovery.hp(caster)):
        still_short = [pace.gained(turn, turns, 4).chance_that(lambda got: got < 4) for turns in range(120)]
        assert pace.turns_for(4, turn) == pytest.approx(sum(still_short))


@pytest.mark.parametrize(
    ("game", "keys", "which", "cause"),
    [
        ("evilhack", {"race": "elf", "worn": ["helmet"]}, "hp", "the iron of your helmet touches your skin"),
        ("unnethack", {"race": "elf", "worn": ["amulet of ESP"]}, "hp", "the iron of your amulet of ESP"),
        ("nethack-3.6", {"burden": "stressed"}, "pw", "Stressed"),
        ("fourk", {"race": "sylph", "worn": ["low boots"]}, "pw", "barefoot"),
        ("slashem-0.0.7", {"conditions": ["power surge"]}, "pw", "power surge"),
    ],
)
def test_it_says_what_stops_the_points_coming_back(game, keys, which, cause):
    caster = hero(game, **keys)
    pace = getattr(caster.rules.recovery, which)(caster)
    assert pace.turns_for(1, 0) is None
    assert cause in pace.caveat
