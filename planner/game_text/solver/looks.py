"""What each unidentified look can be, by all but the figures: the names that are taken, and the player's own word."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from planner.catalog.catalog import Catalog
from planner.catalog.item import Item
from planner.character.items import as_candidate, candidates_of, is_identified, narrowed
from planner.character.plan import Plan
from planner.game_text.facts.item_names import Thing
from planner.game_text.facts.pack import Pack
from planner.game_text.solver.given import Given


def things_in(pack: Pack) -> list[Thing]:
    return [*pack.worn, *pack.perhaps_worn, *pack.spare, *filter(None, (pack.wielded, pack.alternate))]


def is_look(catalog: Catalog, appearance: str | None) -> bool:
    """All things of one look are the same. That is not so of a kind, as in "a helmet called X"."""
    return any(appearance in look.appearances for look in catalog.looks)


def looks_in(catalog: Catalog, items: Collection[Item]) -> dict[str, tuple[str, ...]]:
    """What these items say of their looks, where that is less than anything."""
    told = [item for item in items if (item.item or item.candidates) and is_look(catalog, item.appearance)]
    return {item.appearance or "": candidates_of(catalog, item) for item in told}


def with_candidates(catalog: Catalog, thing: Thing, given: Given) -> Item:
    """A line of the inventory, as all that it can still be."""
    item = thing.item
    names = candidates_of(catalog, item)
    if item.item or not names:
        return item
    for allowed in _limits(catalog, thing, given):
        names = tuple(name for name in names if name in allowed) or names
    return narrowed(catalog, item, names)


def _limits(catalog: Catalog, thing: Thing, given: Given) -> Iterator[Collection[str]]:
    """The most trusted first, as one that would leave nothing is passed over."""
    look = thing.item.appearance or ""
    every = set(catalog.items_that_look(look))
    plan = given.plan
    named = looks_in(catalog, [entry.item for entry in plan.wardrobe if is_identified(entry.item)] if plan else [])
    known = given.settled.looks | (plan.looks if plan else {}) | named
    yield named.get(look, every)
    yield plan.looks.get(look, every) if plan else every
    yield every - given.identified
    yield given.settled.looks.get(look, every)
    yield _not_taken(catalog, look, known)
    if "enchantment" in thing.printed:  # A ring that takes none shows none.
        yield {name for name in every if name not in catalog.wearables or catalog.wearables[name].enchantable}


def _not_taken(catalog: Catalog, look: str, known: dict[str, tuple[str, ...]]) -> set[str]:
    every = set(catalog.items_that_look(look))
    if not is_look(catalog, look):
        return every
    return every - {names[0] for other, names in known.items() if other != look and len(names) == 1}


def with_looks_shared(catalog: Catalog, plan: Plan, worn: Collection[int]) -> Plan:
    """What is known of the worn pieces holds for the rest of the wardrobe too."""
    entries = sorted(plan.wardrobe, key=lambda entry: (entry.id in worn, is_identified(entry.item)))
    known = looks_in(catalog, [entry.item for entry in entries])

    def shared(item: Item) -> Item:
        names, look = candidates_of(catalog, item), item.appearance or ""
        if is_identified(item) or not is_look(catalog, look):
            return item
        for allowed in (known.get(look, names), _not_taken(catalog, look, known)):
            names = tuple(name for name in names if name in allowed) or names
        return narrowed(catalog, item, names)

    wardrobe = (entry if entry.id in worn else replace(entry, item=shared(entry.item)) for entry in plan.wardrobe)
    return replace(plan, wardrobe=tuple(wardrobe))


def with_newly_identified(catalog: Catalog, plan: Plan, before: Pack | None, after: Pack) -> Plan:
    """A piece that the game now calls by name stays the same wardrobe entry, so every loadout follows."""
    old = things_in(before) if before else []
    old_names = {thing.item.item for thing in old}
    still_unknown = {thing.item.appearance for thing in things_in(after) if not thing.item.item}
    unknown = {e.item.appearance: e.item for e in plan.wardrobe if not is_identified(e.item) and e.item.appearance}
    names = {}
    for thing in things_in(after):
        name = thing.item.item
        if not name or (name in old_names and not thing.item.artifact):
            continue
        looks = [look for look in unknown if look not in still_unknown and name in catalog.items_that_look(look)]
        by_letter = [
            t.item.appearance for t in old if t.entry.letter == thing.entry.letter and t.item.appearance in looks
        ]
        # With no letter to go by, it must be the only one that has left the pack and could be this.
        gone = [look for look in looks if not old or any(t.item.appearance == look for t in old)]
        fitting = by_letter or [look for look in gone if name in candidates_of(catalog, unknown[look])]
        if len(fitting) == 1:
            names[fitting[0]] = name
    wardrobe = (
        replace(entry, item=as_candidate(entry.item, names[entry.item.appearance]))
        if entry.item.appearance in names and not is_identified(entry.item)
        else entry
        for entry in plan.wardrobe
    )
    return replace(plan, wardrobe=tuple(wardrobe))
