"""Whatever a hero has that is left out is named beside the figures that it may change, and beside no others."""

import pytest

from planner.query.doubts import FIGURES
from planner.query.protocol import answer
from planner.query.questions import QUESTIONS
from planner.reports.doubts import not_exact_sentence
from planner.rules.accuracy import FigureKind
from planner.rules.games import ruleset
from tests.heroes import GAMES, hero

ASKED = {
    "spells": {},
    "cast": {"spell": "light"},
    "read": {"spell": "light"},
    "multishot": {"missile": {"item": "dagger"}},
    "strike": {"spell": "force bolt", "monster": "jackal"},
    "load": {"weight": 100},
    "rest": {"of": "hp", "turns": 5},
}
DNETHACKS = ("dnethack", "notdnethack", "notnotdnethack")


def wielding(artifact, **keys):
    return {"wielded": {"artifact": artifact, **keys}}


def wearing(item, **keys):
    return {"worn": [{"item": item, **keys}]}


# The games, what the hero has, a question that it puts in doubt, and words of the warning.
CASES = [
    (("slashem-0.0.7", "slashem-0.0.8", "slashthem"), wearing("amulet of life saving"), "cast", "life saving"),
    (("slashthem",), {"carried": ["The Burned Moth Relay"]}, "spells", "Burned Moth Relay"),
    (("slashthem",), wearing("gauntlets of power", enchantment=2), "spells", "gauntlets of power"),
    (("slashthem",), {"race": "incantifier", "pw": 100}, "cast", "incantifier"),
    (("nethack-5.0", "xnethack"), wielding("Ogresmasher"), "spells", "Ogresmasher"),
    (("sporkhack", "unnethack"), {"alternate": {"artifact": "Giantslayer"}}, "spells", "Giantslayer"),
    (("unnethack",), {"race": "elf", **wearing("ring of warning")}, "rest", "ring"),
    (("unnethack",), {"wielded": {"item": "heavy iron ball"}}, "load", "iron ball"),
    (("grunthack", "fiqhack"), wearing("robe", properties=["speed"]), "spells", "“speed”"),
    (("evilhack", "hackem"), {"wielded": {"item": "dagger", "properties": ["excellence"]}}, "spells", "“excellence”"),
    (("evilhack", "hackem"), wearing("red dragon scales"), "spells", "red dragon scales"),
    (("evilhack", "hackem", "splicehack"), {"race": "elf", **wearing("chain mail")}, "rest", "harm from touching"),
    (("evilhack",), {"carried": ["Bag of the Hesperides"]}, "spells", "Hesperides"),
    (("hackem",), {"carried": ["Mystic Eyes"]}, "strike", "Mystic Eyes"),
    (("hackem",), {"wielded": {"item": "pistol"}}, "multishot", "jams"),
    (("hackem", "splicehack"), wielding("Shamblestick"), "spells", "Shamblestick"),
    (("fourk",), wearing("chain mail", scales="red dragon scales"), "spells", "merged"),
    (DNETHACKS, wielding("The Pen of the Void"), "spells", "Pen of the Void"),
    (DNETHACKS, wielding("The Holy Moonlight Sword"), "cast", "lit"),
    (DNETHACKS, wielding("The Sky Reflected"), "spells", "upgrades"),
    (DNETHACKS, wearing("imperial elven helm"), "spells", "upgrades"),
    (DNETHACKS, wearing("helmet", size="large"), "spells", "size"),
    (DNETHACKS, {"wielded": {"item": "parasite"}}, "spells", "parasite"),
    (DNETHACKS, {"race": "gnome", **wielding("Excalibur", buc="cursed")}, "spells", "hands"),
    (DNETHACKS, {"spirits": ["Enki"]}, "spells", "Enki"),
    (DNETHACKS, {"spirits": ["Paimmon"]}, "spells", "unknown spirit “Paimmon”"),
    (DNETHACKS, {"spirits": ["Eve"]}, "multishot", "Eve"),
    (DNETHACKS, wielding("Magicbane"), "strike", "Magicbane"),
    (DNETHACKS, wearing("helmet", properties=["brilliance"]), "read", "helmet"),
    (DNETHACKS, {"attributes": {"str": 3}}, "cast", "Weak"),
    (DNETHACKS[1:], wearing("power armor"), "spells", "switched on"),
    (("notdnethack",), {"race": "tiefling"}, "spells", "traits"),
    (("notdnethack",), {"wielded": {"item": "pest glaive"}}, "spells", "pest glaive"),
    (("notnotdnethack",), {"race": "octopode", "worn": [{"item": "ring of warning"}] * 3}, "spells", "two rings"),
]


def doubts(game, keys, ask, **asked):
    build = {"game": game, "role": "Wizard", **keys}
    warnings = answer({"ask": ask, "build": build, **ASKED[ask], **asked}).get("warnings", [])
    return [text for text in warnings if text.startswith("Not exact: the planner leaves out")]


@pytest.mark.parametrize(("game", "keys", "ask", "words"), [(game, *rest) for games, *rest in CASES for game in games])
def test_a_thing_that_is_left_out_is_named(game, keys, ask, words):
    assert any(words in text for text in doubts(game, keys, ask))


@pytest.mark.parametrize("game", GAMES)
def test_a_plain_hero_is_exact_and_each_left_out_state_marks_its_own_figures(game):
    assert hero(game, worn=["robe"], wielded="quarterstaff").doubts == ()
    assert doubts(game, {"conditions": ["polymorphed"]}, "spells")
    assert doubts(game, {"conditions": ["blind"]}, "read")
    assert not doubts(game, {"conditions": ["blind"]}, "spells")
    for omission in ruleset(game).accuracy.left_out:
        for name, words in omission.conditions.items():
            afflicted = hero(game, conditions=[name])
            marked = {figure for figure in FigureKind if words in not_exact_sentence(afflicted, (figure,))}
            assert marked >= omission.figures


@pytest.mark.parametrize("game", DNETHACKS)
def test_what_is_worked_out_is_not_marked(game):
    keys = {"spirits": ["Paimon"], "worn": [{"artifact": "Stormhelm"}]}
    assert doubts(game, keys, "spells") == doubts(game, keys, "cast") == doubts(game, keys, "rest", of="pw") == []
    assert doubts(game, keys, "rest")
    assert doubts(game, wielding("The Longbow of Diana"), "multishot") == []


def test_a_missile_that_is_left_out_is_named():
    assert doubts("slashthem", {}, "multishot", missile={"item": "acorn"}) == [
        "Not exact: the planner leaves out the acorn."
    ]


def test_every_question_says_which_figures_it_gives():
    assert FIGURES.keys() == QUESTIONS.keys()
