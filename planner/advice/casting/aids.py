"""Which weapons, wands and books make casting easier."""

from collections.abc import Collection, Iterable

from planner.catalog.item import Item
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.rules.hero import Hero

# A weapon shows best on a spell with about this Success, which is above nothing and below any game's cap.
_TELLING_SUCCESS = 30
_NO_HOPE = 1000  # Sorts a spell with no Success at all last.


def owned_gear(plan: Plan, hero: Hero) -> list[Item]:
    """What is in the wardrobe, and the books that help when they are wielded."""
    spells, own_aids = hero.catalog.spells, hero.rules.failure.own_aids
    books = [(f"spellbook of {book.spell}", spells[book.spell]) for book in plan.books if book.spell in spells]
    helping = [Item(name) for name, spell in books if name in own_aids(spell)]
    return [*(entry.item for entry in plan.wardrobe if entry.owned), *helping]


def casting_aids(hero: Hero, weapons: Iterable[Item], wanted: Collection[str] = ()) -> list[Item]:
    """Those that lower a Fail or cost against empty hands, the most useful to the known spells first.

    Trying every spell with every weapon would take too long for a picker. So one spell stands for each school: a known
    one if any can be improved, and of those the one with most room to move.
    """
    bare, failure, known = hero.changed(wielded=None), hero.rules.failure, hero.build.spells
    spells = [
        spell
        for spell in hero.catalog.spells.values()
        if failure.fail_or_cost(bare, spell) > failure.best_possible(bare, spell)
    ]
    if not spells:
        return []
    success = {spell.name: failure.success(bare, spell) for spell in spells}
    spells.sort(key=lambda spell: abs((success[spell.name] or _NO_HOPE) - _TELLING_SUCCESS))
    telling, by_school = spells[0], dict[str, Spell]()
    for spell in sorted(spells, key=lambda spell: spell.name not in known or not success[spell.name]):
        by_school.setdefault(spell.school, spell)
    probes = [(failure.fail_or_cost(bare, spell), spell) for spell in (telling, *by_school.values())]
    usual_terms = [failure.weapon_terms(bare, spell) for spell in by_school.values()]

    own_spells = {name: spell for spell in spells for name in failure.own_aids(spell)}

    def gains(weapon: Item) -> tuple[int, int]:
        """For the known spells, and for all."""
        armed = hero.changed(wielded=weapon)
        if own := own_spells.get(weapon.name):
            gain = failure.fail_or_cost(bare, own) - failure.fail_or_cost(armed, own)
            # There is a wand or a book for every spell, so only those of the player's spells are worth a place.
            return (gain, gain) if own.name in known or own.name in wanted else (0, 0)
        terms = [failure.weapon_terms(armed, spell) for spell in by_school.values()]
        is_usual = terms == usual_terms and weapon.artifact not in hero.rules.gear.works_in_pack
        is_plain = not weapon.artifact and not weapon.properties  # Any other may help elsewhere, as by raising Int.
        if is_usual and (is_plain or failure.fail_or_cost(armed, telling) == probes[0][0]):
            return 0, 0
        found = gains_on(armed, probes)
        if weapon.artifact and not is_usual and not any(found):  # It may help only a few spells of a school.
            return gains_on(armed, [(failure.fail_or_cost(bare, spell), spell) for spell in spells])
        return found

    def gains_on(armed: Hero, tried: list[tuple[int, Spell]]) -> tuple[int, int]:
        lowered = [(spell, max(now - failure.fail_or_cost(armed, spell), 0)) for now, spell in tried]
        return sum(gain for spell, gain in lowered if spell.name in known), sum(gain for _, gain in lowered)

    helpful = {weapon: gain for weapon in weapons if any(gain := gains(weapon))}
    return sorted(helpful, key=helpful.__getitem__, reverse=True)
