"""What welds to the hand, and what counts in the other one. Both were read from the source."""

import pytest

from planner.character.scales import STRENGTH_25
from tests.heroes import GAMES, hero, spell

NETHACK_4 = ("fourk", "fiqhack")


def sticks(game, name, buc="cursed"):
    holder = hero(game, wielded={"item": name, "buc": buc})
    return holder.rules.gear.weapon_sticks(holder)


@pytest.mark.parametrize("game", GAMES)
def test_what_welds(game):
    weapons_weld = game != "splicehack"
    assert sticks(game, "Tin Opener")
    assert not sticks(game, "tin opener", "uncursed")
    assert not sticks(game, "lock pick")
    assert sticks(game, "heavy iron ball") == weapons_weld
    assert sticks(game, "iron chain") == sticks(game, "arrow") == (weapons_weld and game not in NETHACK_4)
    assert sticks(game, "ruby") == (game == "slashthem")


@pytest.mark.parametrize(("game", "shield"), [("nethack-3.6", "small shield"), ("dnethack", "buckler")])
def test_a_welded_tool_stops_a_cast_only_beside_a_cursed_shield(game, shield):
    def results(buc):
        holder = hero(game, worn=[{"item": shield, "buc": buc}], wielded={"item": "tin opener", "buc": "cursed"}, pw=20)
        return {each.result for each in holder.rules.casting.outcomes(holder, spell(holder, "light")).outcomes}

    assert results("cursed") == {"refused"}
    assert "refused" not in results("uncursed")


@pytest.mark.parametrize(
    ("game", "artifact", "is_mighty"),
    [
        ("evilhack", "Giantslayer", True),
        ("evilhack", "Harbinger", True),
        ("evilhack", "The Sword of Kas", True),
        ("hackem", "Giantslayer", True),
        ("hackem", "Excalibur", False),
    ],
)
def test_an_off_hand_artifact_gives_its_strength_only_with_two_weapons(game, artifact, is_mighty):
    fighter = hero(game, wielded="dagger", alternate={"artifact": artifact}, attributes={"str": 12})
    assert fighter.attribute("str") == 12
    assert fighter.changed(conditions=("two weapons",)).attribute("str") == (STRENGTH_25 if is_mighty else 12)


def test_origin_helps_from_the_off_hand_as_it_does_from_the_other():
    def figures(**keys):
        mage = hero("hackem", "Valkyrie", level=10, attributes={"int": 16, "wis": 16}, **keys)
        knock, sight = spell(mage, "knock"), spell(mage, "detect unseen")
        return mage.rules.failure.fail(mage, knock), mage.rules.casting.cost(mage, sight)

    origin = {"artifact": "Origin"}
    idle, fighting = (figures(alternate=origin, conditions=each) for each in ([], ["two weapons"]))
    assert fighting == figures(wielded=origin)
    assert idle == figures()
    assert fighting[0] < idle[0]
    assert fighting[1] == idle[1] - 5
