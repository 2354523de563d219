"""Refusing a plan that is nonsense."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from planner.catalog.catalog import Catalog, load_catalog
from planner.catalog.errors import InputError, check_range, quoted
from planner.catalog.names import choose
from planner.character.build import FOREVER, MAX_MEMORY, MAX_TURN, Build
from planner.character.checks import check_attributes, check_book, check_skills
from planner.character.items import check_item, check_weapon
from planner.character.plan import (
    MAX_BOOKS,
    MAX_HERO_NAME,
    MAX_LOADOUT_NAME,
    MAX_LOADOUTS,
    MAX_MONSTER_LEVEL,
    MAX_STEPS,
    MAX_WARDROBE,
    ChosenMonster,
    Loadout,
    Plan,
    Recall,
    Step,
    StepAction,
)
from planner.planning.path_checks import check_path, check_stage

_LIMITS = {
    "loadouts": MAX_LOADOUTS,
    "wardrobe": MAX_WARDROBE,
    "books": MAX_BOOKS,
    "schedule": MAX_STEPS,
    "missiles": MAX_BOOKS,
}


def check_counts(keys: Mapping[str, object]) -> None:
    """It takes a file's raw keys too, so that too long a list is refused before its entries are looked at."""
    for field, limit in _LIMITS.items():
        if isinstance(entries := keys.get(field), list | tuple) and len(entries) > limit:
            raise InputError(f"{field}: {len(entries):,} entries are more than the limit of {limit:,}.")


def check_plan(plan: Plan, check_build: Callable[[Build], Build]) -> Plan:
    """The plan with every name as its game spells it. Its character must be checked already."""
    character = plan.character
    catalog = load_catalog(character.game)
    check_counts({field: getattr(plan, field) for field in _LIMITS})
    if not plan.loadouts:
        raise InputError("loadouts: a plan needs at least one.")
    for field in ("worn", "wielded", "alternate", "spells"):
        if getattr(character, field):
            raise InputError(f"character.{field}: in a plan this belongs under wardrobe, loadouts or spells.")
    if len(plan.name) > MAX_HERO_NAME:
        raise InputError(f"name: {quoted(plan.name)} is longer than the limit of {MAX_HERO_NAME} characters.")
    check_range("active", plan.active, 0, len(plan.loadouts) - 1)
    ids: set[int] = set()
    for index, entry in enumerate(plan.wardrobe):
        check_range(f"wardrobe[{index}].id", entry.id, 0, MAX_TURN)
        if entry.id in ids:
            raise InputError(f"wardrobe[{index}].id: {entry.id} is used twice.")
        ids.add(entry.id)
    plan = replace(
        plan,
        wardrobe=tuple(
            replace(e, item=check_item(catalog, e.item, f"wardrobe[{i}].item")) for i, e in enumerate(plan.wardrobe)
        ),
        spells={catalog.spells.require("spells", name).name: _check_recall(name, r) for name, r in plan.spells.items()},
        books=tuple(check_book(catalog, book, f"books[{i}]") for i, book in enumerate(plan.books)),
        schedule=tuple(_check_step(catalog, step, f"schedule[{i}]") for i, step in enumerate(plan.schedule)),
        missiles=tuple(check_weapon(catalog, item, f"missiles[{i}]") for i, item in enumerate(plan.missiles)),
    )
    loadouts = tuple(_check_loadout(catalog, each, ids, f"loadouts[{i}]") for i, each in enumerate(plan.loadouts))
    items = plan.items_by_id()
    for index, loadout in enumerate(loadouts):
        try:
            check_build(plan.dressed(loadout, items))
        except InputError as error:
            raise InputError(f"loadouts[{index}] ({quoted(loadout.name)}): {error}") from None
    check_build(replace(character, spells={name: recall.low for name, recall in plan.spells.items()}))
    if plan.shown or plan.worked_out or plan.looks or plan.unidentified_books:
        from planner.planning.shown_checks import check_shown  # A plan that has met no game starts without it.

        plan = check_shown(plan, check_build)
    if plan.target:
        plan = replace(plan, target=check_target(catalog, plan.target))
    return replace(plan, loadouts=loadouts, path=check_path(catalog, plan.path), looking_at=None)


def check_target(catalog: Catalog, target: ChosenMonster) -> ChosenMonster:
    monster = catalog.monsters.require("target.monster", target.monster)
    if target.level is not None:
        check_range("target.level", target.level, 0, MAX_MONSTER_LEVEL)
    if target.race is None or not monster.races:
        return ChosenMonster(monster.name, target.level)
    race = choose("target.race", f"race of {monster.name}", target.race, monster.races)
    return ChosenMonster(monster.name, target.level, race)


def _check_loadout(catalog: Catalog, loadout: Loadout, ids: set[int], field: str) -> Loadout:
    if not 0 < len(loadout.name) <= MAX_LOADOUT_NAME:
        raise InputError(f"{field}.name: {quoted(loadout.name)} needs 1 to {MAX_LOADOUT_NAME} characters.")
    check_stage(loadout, field)
    for id_ in loadout.ids:
        if id_ not in ids:
            raise InputError(f"{field}: the wardrobe has no item with the id {quoted(id_)}.")
    if len(set(loadout.ids)) < len(loadout.ids):
        raise InputError(f"{field}: one wardrobe item is used twice.")
    return replace(
        loadout,
        attributes=check_attributes(loadout.attributes, f"{field}.attributes"),
        skills=check_skills(catalog, loadout.skills, f"{field}.skills"),
    )


def _check_recall(name: str, recall: Recall) -> Recall:
    check_range(f"spells.{name}.low", recall.low, FOREVER, MAX_MEMORY)
    check_range(f"spells.{name}.high", recall.high, recall.low, FOREVER if recall.low == FOREVER else MAX_MEMORY)
    check_range(f"spells.{name}.as_of", recall.as_of, 0, MAX_TURN)
    if recall.cast_every is not None:
        check_range(f"spells.{name}.cast_every", recall.cast_every, 1, MAX_MEMORY)
    return recall


def _check_step(catalog: Catalog, step: Step, field: str) -> Step:
    check_range(f"{field}.turn", step.turn, 0, MAX_TURN)
    action = choose(f"{field}.action", "action", step.action, StepAction)
    return Step(step.turn, catalog.spells.require(f"{field}.spell", step.spell).name, action)
