"""The quick search for weapons that help casting, against trying each with every spell."""

import pytest

from planner.advice.casting.aids import casting_aids
from planner.reports.choices import catalogue_for
from tests.heroes import GAMES, hero


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_it_finds_the_weapons_that_lower_any_spell(game):
    caster = hero(game, level=8, attributes={"int": 13})
    weapons, figure = catalogue_for(caster, "wielded"), caster.rules.failure.fail_or_cost
    usual = [(spell, figure(caster, spell)) for spell in caster.catalog.spells.values()]

    def helps(weapon):
        armed = caster.changed(wielded=weapon)
        return any(figure(armed, spell) < before for spell, before in usual)

    assert set(casting_aids(caster, weapons, wanted=caster.catalog.spells)) == set(filter(helps, weapons))
