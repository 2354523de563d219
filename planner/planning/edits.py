"""The steps that actions, conversion and importing share. Each returns a new plan."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError, quoted
from planner.catalog.item import Item
from planner.character.checks import skill_caps
from planner.character.items import slot_of
from planner.character.plan import MAX_LOADOUT_NAME, MAX_LOADOUTS, MAX_WARDROBE, Belonging, Loadout, Plan
from planner.character.scales import RANKS, SKILL_LEVELS

HELD = ("wielded", "alternate")


def with_character(plan: Plan, **fields: Any) -> Plan:
    return replace(plan, character=replace(plan.character, **fields))


def with_loadout(plan: Plan, **fields: Any) -> Plan:
    """Change the active loadout."""
    loadouts = list(plan.loadouts)
    loadouts[plan.active] = replace(plan.loadout, **fields)
    return _tidied(replace(plan, loadouts=tuple(loadouts)))


def _tidied(plan: Plan) -> Plan:
    used = {id_ for loadout in plan.loadouts for id_ in loadout.ids}
    return replace(plan, wardrobe=tuple(entry for entry in plan.wardrobe if entry.owned or entry.id in used))


def held_to_caps(plan: Plan) -> Plan:
    character = plan.character
    catalog = load_catalog(character.game)
    caps = skill_caps(catalog, character)

    def held(skills: dict[str, str]) -> dict[str, str]:
        return {
            skill: SKILL_LEVELS[min(RANKS[level], caps.get(skill, 0))] if skill in catalog.skills else level
            for skill, level in skills.items()
        }

    skills = {skill: level for skill, level in held(character.skills).items() if RANKS[level]}
    loadouts = tuple(replace(loadout, skills=held(loadout.skills)) for loadout in plan.loadouts)
    return replace(with_character(plan, skills=skills), loadouts=loadouts)


def ids_in_slot(plan: Plan, slot: str) -> list[int]:
    """What the active loadout has in a slot: several ids only for rings."""
    if slot in HELD:
        held = getattr(plan.loadout, slot)
        return [] if held is None else [held]
    catalog, items = load_catalog(plan.character.game), plan.items_by_id()
    return [id_ for id_ in plan.loadout.worn if slot_of(catalog, items[id_]) == slot]


def add_to_wardrobe(plan: Plan, item: Item, *, owned: bool = True) -> tuple[Plan, int]:
    if len(plan.wardrobe) >= MAX_WARDROBE:
        raise InputError(f"The wardrobe is full: it holds {MAX_WARDROBE:,} items.")
    id_ = max((entry.id for entry in plan.wardrobe), default=0) + 1
    return replace(plan, wardrobe=(*plan.wardrobe, Belonging(id_, item, owned))), id_


def _entry_for(plan: Plan, item: Item, taken: Iterable[int]) -> tuple[Plan, int]:
    """The wardrobe's own copy of an item, or else one to try on."""
    busy = set(taken)
    for entry in plan.wardrobe:
        if entry.item == item and entry.id not in busy:
            return plan, entry.id
    return add_to_wardrobe(plan, item, owned=False)


def equip(plan: Plan, slot: str, item: Item | None, position: int = 0) -> Plan:
    """Put an item in a slot of the active loadout, or with None empty it."""
    if item is None:
        return fill_slot(plan, slot, None, position)
    old = ids_in_slot(plan, slot)[position : position + 1]
    plan, id_ = _entry_for(plan, item, taken=(other for other in plan.loadout.ids if other not in old))
    return fill_slot(plan, slot, id_, position)


def fill_slot(plan: Plan, slot: str, id_: int | None, position: int = 0) -> Plan:
    """As `equip`, with an entry of the wardrobe."""
    old = ids_in_slot(plan, slot)[position : position + 1]
    if slot in HELD:
        return with_loadout(plan, **{slot: id_})
    worn = list(plan.loadout.worn)
    index = worn.index(old[0]) if old else len(worn)
    worn[index : index + 1] = [] if id_ is None else [id_]
    return with_loadout(plan, worn=tuple(worn))


def wear(plan: Plan, items: Iterable[Item]) -> Plan:
    """Replace all that the active loadout wears."""
    ids: list[int] = []
    for item in items:
        plan, id_ = _entry_for(plan, item, taken=ids)
        ids.append(id_)
    return with_loadout(plan, worn=tuple(ids))


def change_belonging(plan: Plan, id_: int, **fields: Any) -> Plan:
    """Change a wardrobe entry, and so every loadout that has it."""
    wardrobe = tuple(replace(entry, **fields) if entry.id == id_ else entry for entry in plan.wardrobe)
    return _tidied(replace(plan, wardrobe=wardrobe))


def discard(plan: Plan, ids: set[int]) -> Plan:
    """Take entries out of the wardrobe and of every loadout."""
    loadouts = tuple(
        replace(
            loadout,
            worn=tuple(id_ for id_ in loadout.worn if id_ not in ids),
            wielded=None if loadout.wielded in ids else loadout.wielded,
            alternate=None if loadout.alternate in ids else loadout.alternate,
        )
        for loadout in plan.loadouts
    )
    return replace(plan, loadouts=loadouts, wardrobe=tuple(e for e in plan.wardrobe if e.id not in ids))


def add_loadout(plan: Plan, loadout: Loadout) -> Plan:
    """Add a loadout and make it the active one. A name that is taken gets a number."""
    if len(plan.loadouts) >= MAX_LOADOUTS:
        raise InputError(f"A plan holds at most {MAX_LOADOUTS} loadouts.")
    taken = {other.name for other in plan.loadouts}
    stem = loadout.name[: MAX_LOADOUT_NAME - 4]
    names = [loadout.name[:MAX_LOADOUT_NAME], *(f"{stem} {n}" for n in range(2, len(taken) + 2))]
    named = replace(loadout, name=next(name for name in names if name not in taken))
    return replace(plan, loadouts=(*plan.loadouts, named), active=len(plan.loadouts))


def rename_loadout(plan: Plan, name: str) -> Plan:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_LOADOUT_NAME:
        raise InputError(f"A loadout's name needs 1 to {MAX_LOADOUT_NAME} characters.")
    if name != plan.loadout.name and any(other.name == name for other in plan.loadouts):
        raise InputError(f"Another loadout is already called {quoted(name)}.")
    if (notes := plan.worked_out) and notes.loadout == plan.loadout.name:  # It stays the game's.
        plan = replace(plan, worked_out=replace(notes, loadout=name))
    return with_loadout(plan, name=name)


def delete_loadout(plan: Plan) -> Plan:
    if len(plan.loadouts) == 1:
        raise InputError("A plan needs at least one loadout.")
    loadouts = plan.loadouts[: plan.active] + plan.loadouts[plan.active + 1 :]
    return _tidied(replace(plan, loadouts=loadouts, active=max(plan.active - 1, 0)))
