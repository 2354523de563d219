"""The cheapest way to get the practice that a school's next rank needs."""

from collections.abc import Collection
from typing import NamedTuple

from planner.advice.path.outlook import can_pay
from planner.catalog.records import Spell
from planner.rules.hero import Hero


class Drill(NamedTuple):
    spell: Spell
    casts: int  # Successful ones, from the start of the present rank.
    tries: float
    pw: float  # On average, failures included.


def cheapest_drill(hero: Hero, school: str, preferred: Collection[str]) -> Drill | None:
    """By the Pw that it takes. A spell outside `preferred` is named only if none of those will do."""
    drills, casting = [], hero.rules.casting
    for spell in hero.catalog.spells.values():
        if spell.school == school and (success := casting.success_chance(hero, spell)) > 0 and can_pay(hero, spell):
            casts, price = hero.rules.skills.casts_to_advance(spell, hero.trained(school)), casting.price(hero, spell)
            tries = casts / success
            drills.append(Drill(spell, casts, tries, casts * price.cast.pw + (tries - casts) * price.failed.pw))
    return min(drills, key=lambda drill: (drill.spell.name not in preferred, drill.pw, drill.tries), default=None)
