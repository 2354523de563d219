"""Which weapons make casting easier."""

from collections.abc import Iterable

from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.rules.hero import Hero

_EVEN_ODDS, _HOPELESS = 50, 100


def casting_aids(hero: Hero, weapons: Iterable[Item]) -> list[Item]:
    """Those that lower a Fail or cost against empty hands, the most useful to the known spells first.

    Trying every spell with every weapon would take too long for a picker. So one spell stands for each school: a known
    one if any can be improved, and of those the one with most room to move.
    """
    bare, failure, known = hero.changed(wielded=None), hero.rules.failure, hero.build.spells
    schools: dict[str, list[tuple[int, Spell]]] = {}
    for spell in hero.catalog.spells.values():
        if (now := failure.fail_or_cost(bare, spell)) > failure.best_possible(bare, spell):
            schools.setdefault(spell.school, []).append((now, spell))
    probes = [
        min(spells, key=lambda each: (each[0] == _HOPELESS, each[1].name not in known, abs(each[0] - _EVEN_ODDS)))
        for spells in schools.values()
    ]
    if not probes:
        return []
    usual_terms = [failure.weapon_terms(bare, spell) for _, spell in probes]
    usual, any_spell = min(probes, key=lambda each: abs(each[0] - _EVEN_ODDS))

    def gains(weapon: Item) -> tuple[int, int]:
        """For the known spells, and for all."""
        armed = hero.changed(wielded=weapon)
        terms = [failure.weapon_terms(armed, spell) for _, spell in probes]
        if terms == usual_terms and failure.fail_or_cost(armed, any_spell) == usual:
            return 0, 0
        lowered = [(spell, max(now - failure.fail_or_cost(armed, spell), 0)) for now, spell in probes]
        return sum(gain for spell, gain in lowered if spell.name in known), sum(gain for _, gain in lowered)

    helpful = {weapon: gain for weapon in weapons if any(gain := gains(weapon))}
    return sorted(helpful, key=helpful.__getitem__, reverse=True)
