"""While a loadout has its own XL and skills, no button on any page changes the character that the loadouts share."""

import pytest

from planner.reports.places import Side
from tests.heroes import example

pytestmark = pytest.mark.slow


def apply_on_the_spells_card(player):
    player.select("Spells", "identify")
    player.click_first("Apply")
    return "divination", "skilled"


def set_the_next_rank(player):
    player.open(Side.RANKS)
    player.select("What the next rank buys", "divination")
    player.click_first("Set to Skilled")
    return "divination", "skilled"


def pick_a_skill_on_volleys(player):
    player.open(Side.VOLLEYS)
    player.pick("Missile", "dagger")
    player.pick("Skill with the missile", "Expert")
    return "dagger", "expert"


@pytest.mark.parametrize("raise_a_skill", [apply_on_the_spells_card, set_the_next_rank, pick_a_skill_on_volleys])
def test_a_skill_is_raised_in_the_loadout_alone(start, raise_a_skill):
    player = start(example())
    before = player.document.plan
    player.click("Its own XL and skills")
    skill, rank = raise_a_skill(player)
    after = player.document.plan
    assert before.character.skills.get(skill) != rank
    assert after.loadout.skills == {skill: rank}
    assert after.character == before.character
