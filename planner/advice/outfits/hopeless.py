"""Spells that no outfit can save. Counting one would make every outfit look equally bad."""

from collections.abc import Sequence

from planner.advice.jobs import Job
from planner.advice.outfits.search import Demands, best_outfits
from planner.advice.unidentified import fail_assuming
from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.rules.hero import Hero

HOPELESS_FAIL = 50
# Where spells never fail: a multiple of the least cost. It is more lenient, as a dear spell still works every time.
HOPELESS_MULTIPLE = 4


def _is_hopeless(hero: Hero, spell: Spell, figure: int) -> bool:
    rules = hero.rules.failure
    return figure >= (HOPELESS_FAIL if rules.can_fail else HOPELESS_MULTIPLE * rules.best_possible(hero, spell))


def hopeless_spells(hero: Hero, items: Sequence[Item], spells: Sequence[Spell], demands: Demands) -> Job[list[str]]:
    """Only locked slots count against a spell, so that the price of any other demand stays in view."""
    free = demands._replace(require=(), min_mc=0, max_weight=None, trade_dr=False)
    hopeless = []
    for spell in spells:
        yield
        if _is_hopeless(hero, spell, fail_assuming(hero, spell, demands.assume)):
            front = yield from best_outfits(hero, items, [spell], free)
            if _is_hopeless(hero, spell, front[-1].worst):
                hopeless.append(spell.name)
    return hopeless
