"""A settled build into a plan: a new one, or the open one with only what the screens show changed."""

from collections.abc import Sequence

from msgspec.structs import replace

from planner.catalog.item import Item
from planner.character.build import Build
from planner.character.items import slot_of
from planner.character.plan import MAX_BOOKS, Book, Plan, UnidentifiedBook
from planner.game_text.facts.gathering import Facts
from planner.game_text.facts.pack import heading_of
from planner.game_text.solver.draft import same_kind, with_kept_details
from planner.game_text.solver.given import Given, as_seen
from planner.game_text.solver.looks import with_looks_shared
from planner.planning.edits import add_to_wardrobe, change_belonging, with_loadout
from planner.rules.hero import Hero


def with_gear(facts: Facts, given: Given, plan: Plan, build: Build, *, has_new_pack: bool) -> Plan:
    """The active loadout dressed as the build is. What the player has removed comes back only with a new inventory."""
    pack = facts.pack
    held = [item for item in (build.wielded, build.alternate) if item]
    worn_looks = [as_seen(item) for item in build.worn]
    unworn = [*pack.spare, *(thing for thing in pack.perhaps_worn if as_seen(thing.item) not in worn_looks)]
    loose = [with_kept_details(facts, thing, given) for thing in unworn]
    seen = [
        index < len(pack.worn) or heading_of(slot_of(facts.catalog, item)) in pack.headings
        for index, item in enumerate(build.worn)
    ]
    seen += ["weapons" in pack.headings for _ in held]
    plan, ids = _stored(plan, [*build.worn, *held], seen, loose if has_new_pack else [])
    if not has_new_pack:
        plan = _with_candidates_of(plan, loose, ids)
    count = len(build.worn)
    plan = with_loadout(
        plan,
        worn=tuple(ids[:count]),
        wielded=ids[count] if build.wielded else None,
        alternate=ids[count + len(held) - 1] if build.alternate else None,
    )
    return with_looks_shared(facts.catalog, plan, plan.loadout.ids)


def _stored(plan: Plan, used: Sequence[Item], seen: Sequence[bool], loose: Sequence[Item]) -> tuple[Plan, list[int]]:
    """Each item's wardrobe id. A known piece keeps its own, so that other loadouts follow a change to it."""
    items, seen = [*used, *loose], [*seen, *(True for _ in loose)]
    in_use = plan.loadout.ids
    free = {entry.id: entry for entry in sorted(plan.wardrobe, key=lambda entry: entry.id not in in_use)}
    ids: dict[int, int] = {}
    for exactly in (True, False):
        for index, item in enumerate(items):
            twins = (
                id_
                for id_, old in free.items()
                if (
                    as_seen(old.item) == as_seen(item)
                    if exactly
                    else seen[index] and old.owned and same_kind(old.item, item)
                )
            )
            if index not in ids and (twin := next(twins, None)) is not None:
                ids[index] = twin
                plan = change_belonging(plan, twin, item=item, owned=seen[index] or free.pop(twin).owned)
                free.pop(twin, None)
    for index, item in enumerate(items):
        if index not in ids:
            # A piece that only stands in for the unseen goes when the real ones are pasted.
            plan, ids[index] = add_to_wardrobe(plan, item, owned=seen[index])
    return plan, [ids[index] for index in range(len(used))]


def _with_candidates_of(plan: Plan, loose: Sequence[Item], in_use: Sequence[int]) -> Plan:
    fresh = {as_seen(item): item for item in loose}
    wardrobe = (e if e.id in in_use else replace(e, item=fresh.get(as_seen(e.item), e.item)) for e in plan.wardrobe)
    return replace(plan, wardrobe=tuple(wardrobe))


def with_pack(facts: Facts, hero: Hero, plan: Plan) -> Plan:
    """The books and missiles of the inventory."""
    pack, listed = facts.pack, facts.screens.headings
    unknown = tuple(UnidentifiedBook(thing.item.name, thing.item.buc) for thing in pack.unidentified_books)
    return replace(
        plan,
        books=_books(facts, hero, plan.books),
        unidentified_books=unknown if unknown or "spellbooks" in listed else plan.unidentified_books,
        missiles=tuple(pack.missiles) if pack.missiles or {"weapons", "gems"} <= listed else plan.missiles,
    )


def _books(facts: Facts, hero: Hero, owned: tuple[Book, ...]) -> tuple[Book, ...]:
    """Books that the pack lacks are kept, as they may be in a bag or a stash."""
    others, carried = list(owned), []
    for book, printed in facts.pack.books:
        old = next((other for other in others if other.spell == book.spell), None)
        if old:
            others.remove(old)
        usual = old or hero.rules.books.starting_book(hero, hero.catalog.spells[book.spell]) or book
        carried.append(replace(usual, **{key: getattr(book, key) for key in printed}))
    return (*carried, *others)[:MAX_BOOKS] if carried else owned
