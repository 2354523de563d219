"""Previews and the sheet's marks pass over armour that casts alike. They must say what the rules say."""

import pytest

from planner.advice.casting.previews import Baseline
from planner.advice.outfits.search import catalogue
from planner.catalog.catalog import game_titles
from planner.planning.starting import starting_build
from planner.reports.hindrance import Hindrances
from planner.rules.games import hero_of


@pytest.mark.slow
@pytest.mark.parametrize("game", game_titles())
def test_every_piece_is_previewed_and_marked_as_the_rules_have_it(game):
    hero = hero_of(starting_build(game, "Wizard"))
    spells = sorted(hero.catalog.spells.values(), key=lambda spell: spell.level)[:24:4]
    hero = hero.changed(level=9, wielded=None, spells={spell.name: 5_000 for spell in spells})
    baseline, fail = Baseline(hero), hero.rules.failure.fail_or_cost
    now = {spell.name: fail(hero, spell) for spell in spells}
    for item in catalogue(hero):
        slot = hero.piece(item).slot
        other, bare = hero.with_slot(slot, item), hero.with_slot(slot, None)
        pairs = {spell.name: (now[spell.name], fail(other, spell)) for spell in spells}
        assert baseline.against(other).figures == {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
        hinders = any(fail(bare, spell) < pairs[spell.name][1] for spell in spells)
        assert bool(Hindrances(other).word(other.in_slot(slot))) == hinders, item
