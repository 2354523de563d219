import pytest

from planner.advice.combat import fight as fighting
from planner.advice.jobs import finish
from planner.catalog.catalog import game_titles, load_catalog
from tests.heroes import hero

CASTERS = [(game, "Wizard", "human") for game in game_titles() if "Wizard" in load_catalog(game).roles] + [
    ("evilhack", "Infidel", "human"),
    ("dnethack", "Wizard", "incantifier"),
    ("slashthem", "Wizard", "incantifier"),
]


@pytest.mark.slow
@pytest.mark.parametrize("conditions", [[], ["amulet"]], ids=["plain", "amulet"])
@pytest.mark.parametrize(("game", "role", "race"), CASTERS)
def test_spare_pw_changes_nothing_about_a_try(monkeypatch, game, role, race, conditions):
    """The fight works out one try for all who have plenty of Pw. Here it is made to work out each."""
    caster = hero(game, role=role, race=race, level=4, hp=12, max_hp=12, pw=130, max_pw=130, conditions=conditions)

    def numbers():
        result = finish(fighting.fight(caster, caster.catalog.spells["light"], from_health=True, keep_hp=0))
        return [result.casts, *(chance for each in result.rounds for chance in each)]

    quick = numbers()
    monkeypatch.setattr(fighting, "_TO_SPARE", 1_000_000)
    assert len(quick) >= 10
    assert quick == pytest.approx(numbers())
