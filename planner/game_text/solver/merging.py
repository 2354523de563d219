"""A settled build into a plan: a new one, or the open one with only what the text shows changed."""

from collections.abc import Sequence

from msgspec.structs import replace

from planner.catalog.item import Item
from planner.character.build import FOREVER, Build
from planner.character.items import slot_of
from planner.character.plan import MAX_BOOKS, Book, Loadout, Plan, Recall
from planner.formats.builds import checked
from planner.game_text.facts.gathering import Facts, Listed
from planner.game_text.facts.pack import heading_of
from planner.game_text.screens.seen import Menu
from planner.game_text.solver.draft import same_kind, with_kept_details, with_skills
from planner.planning.edits import add_loadout, add_to_wardrobe, change_belonging, held_to_caps, with_loadout
from planner.planning.present import memory_left
from planner.planning.validation import check_plan
from planner.rules.hero import Hero


def at_the_present(plan: Plan) -> Plan:
    """With a loadout active that is the character as it is now, and not as it is meant to become."""
    order = [plan.active, *range(len(plan.loadouts))]
    present = next((index for index in order if not plan.loadouts[index].overrides), None)
    if present is None:
        return add_loadout(plan, replace(plan.loadout, name="Now", level=None, attributes={}, skills={}))
    return replace(plan, active=present)


def plan_from(facts: Facts, hero: Hero, old: Plan | None) -> Plan:
    build = checked(with_skills(hero.build, hero.build.skills))
    character = replace(build, worn=(), wielded=None, alternate=None, spells={})
    plan = replace(old, character=character) if old else Plan(character, (Loadout("Now"),))
    spells = _spells(facts, hero, old)
    pack = facts.pack
    plan = replace(
        _dressed(facts, plan, build, old),
        spells=spells,
        schedule=tuple(step for step in plan.schedule if step.spell in spells or step.spell not in plan.spells),
        books=_books(facts, hero, plan.books),
        missiles=tuple(pack.missiles) if pack.missiles or {"weapons", "gems"} <= pack.headings else plan.missiles,
    )
    return check_plan(held_to_caps(plan), checked)


def _dressed(facts: Facts, plan: Plan, build: Build, old: Plan | None) -> Plan:
    pack = facts.pack
    held = [item for item in (build.wielded, build.alternate) if item]
    loose = [with_kept_details(thing, old) for thing in pack.spare]
    loose += [thing.item for thing in pack.perhaps_worn if thing.item not in build.worn]
    seen = [
        index < len(pack.worn) or heading_of(slot_of(facts.catalog, item)) in pack.headings
        for index, item in enumerate(build.worn)
    ]
    seen += ["weapons" in pack.headings] * len(held) + [True] * len(loose)
    plan, ids = _stored(plan, [*build.worn, *held, *loose], seen)
    count = len(build.worn)
    return with_loadout(
        plan,
        worn=tuple(ids[:count]),
        wielded=ids[count] if build.wielded else None,
        alternate=ids[count + len(held) - 1] if build.alternate else None,
    )


def _stored(plan: Plan, items: Sequence[Item], seen: Sequence[bool]) -> tuple[Plan, list[int]]:
    """Each item's wardrobe id. A known piece keeps its own, so that other loadouts follow a change to it."""
    in_use = plan.loadout.ids
    free = {entry.id: entry.item for entry in sorted(plan.wardrobe, key=lambda entry: entry.id not in in_use)}
    owned = {entry.id for entry in plan.wardrobe if entry.owned}
    ids: dict[int, int] = {}
    for exactly in (True, False):
        for index, item in enumerate(items):
            twins = (
                id_ for id_, old in free.items() if (old == item if exactly else id_ in owned and same_kind(old, item))
            )
            if index not in ids and (twin := next(twins, None)) is not None:
                ids[index] = twin
                del free[twin]
    for index, item in enumerate(items):
        if index in ids and seen[index]:
            plan = change_belonging(plan, ids[index], item=item, owned=True)
    for index, item in enumerate(items):
        if index not in ids:
            # A piece that only stands in for the unseen goes when the real ones are pasted.
            plan, ids[index] = add_to_wardrobe(plan, item, owned=seen[index])
    return plan, [ids[index] for index in range(len(items))]


def _spells(facts: Facts, hero: Hero, old: Plan | None) -> dict[str, Recall]:
    known = old.spells if old else {}
    kept = {} if facts.spells and Menu.SPELLS in facts.screens.whole else known
    return kept | {name: _recall(facts, hero, listed, known.get(name)) for name, listed in facts.spells.items()}


def _recall(facts: Facts, hero: Hero, listed: Listed, old: Recall | None) -> Recall:
    turn, rules = hero.build.turn, hero.rules.memory
    # No spell was learned before the game began.
    unprinted = max(rules.start - turn, 1) if "turn" in facts.numbers else 1
    low, high = listed.memory or (unprinted, rules.learned)
    if old:
        least, most = memory_left(hero, listed.spell, old)
        if (low <= least and most <= high) if listed.memory else most > 0:
            return old
        if old.low == FOREVER and high >= rules.start:
            return old
    return Recall(low, high, turn, old.cast_every if old else None)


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
