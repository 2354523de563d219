"""Taking a plan to another game, role or race: keep what fits, and say what does not."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import UNTABLED_SKILLS, load_catalog
from planner.catalog.item import Item
from planner.character.build import FOREVER, Healthstones, carried_names
from planner.character.checks import ring_slots
from planner.character.items import narrowed, slot_of
from planner.character.plan import Loadout, Plan, Recall, StepAction
from planner.character.scales import SKILL_LEVELS
from planner.planning import edits
from planner.planning.present import memory_left
from planner.planning.starting import DEFAULT_ROLE
from planner.rules.games import hero_of
from planner.rules.hero import Hero
from planner.rules.legality import GAME_ITEM_KEYS

_BLANK = Item()
# Pieces that some game renamed outright.
_SAME_PIECES = (
    ("leather armor", "armor", "light armor"),
    ("dwarvish iron helm", "dwarvish helm"),
    ("iron shoes", "dwarvish boots"),
)


def convert(plan: Plan, **identity: Any) -> tuple[Plan, list[str]]:
    """`identity` holds any of game, role, race, gender and alignment."""
    old = hero_of(plan.character)
    dropped: list[str] = []
    new = _hero_for(old, identity, dropped)
    plan = replace(plan, character=new.build)
    if new.catalog.game != old.catalog.game:
        plan = _target_in(_spells_in(_items_in(plan, old, new, dropped), new, dropped), new, dropped)
    if not new.rules.memory.reinforcing(new) and any(step.action == StepAction.REINFORCE for step in plan.schedule):
        plan = replace(plan, schedule=tuple(step for step in plan.schedule if step.action != StepAction.REINFORCE))
        dropped.append("planned uses of Reinforce memory")
    plan = _path_in(_skills_in(plan, new, dropped), new, dropped)
    items = plan.items_by_id()
    loadouts = tuple(_fitted(loadout, items, new, dropped) for loadout in plan.loadouts)
    return edits.with_loadout(replace(plan, loadouts=loadouts)), list(dict.fromkeys(dropped))


def _hero_for(old: Hero, identity: dict[str, Any], dropped: list[str]) -> Hero:
    build = replace(old.build, **identity)
    catalog = load_catalog(build.game)
    role = build.role if build.role in catalog.roles else DEFAULT_ROLE
    # A race that the role cannot be is left alone only where the role and game have not changed.
    fits = build.race in catalog.roles[role].races or (build.game, role) == (old.build.game, old.role)
    race = build.race if fits else catalog.usual_race(role)
    dropped += [f"{was} (now {now})" for was, now in ((build.role, role), (build.race, race)) if was != now]
    profile = catalog.profile(role, race)
    carried = carried_names(build)
    dropped += [name for name in carried if name not in catalog.artifacts]
    spirits = build.spirits if catalog.spirits else ()
    dropped += [f"the bond with {name}" for name in build.spirits if not spirits]
    hero = hero_of(
        replace(
            build,
            role=role,
            race=race,
            gender=build.gender if build.gender in profile.genders else None,
            alignment=build.alignment if build.alignment in profile.alignments else None,
            species=build.species if build.species in profile.race.species else None,
            attributes=(profile.start.attributes or {}) | build.attributes,
            spirits=spirits,
            carried=tuple(name for name in carried if name in catalog.artifacts),
        )
    )
    if build.alignment_record and not hero.rules.gear.reads_alignment_record:
        dropped.append("the alignment record")
        hero = hero.changed(alignment_record=0)
    dropped += [name for name in build.intrinsics if name not in catalog.intrinsics]
    hero = hero.changed(intrinsics=tuple(name for name in build.intrinsics if name in catalog.intrinsics))
    if build.healthstones != Healthstones() and not hero.rules.recovery.reads_healthstones:
        dropped.append("the healthstones")
        hero = hero.changed(healthstones=Healthstones())
    offered = [*hero.rules.gear.offered_conditions(hero), *hero.rules.accuracy.conditions]
    dropped += [f"the condition “{name}”" for name in build.conditions if name not in offered]
    return hero.changed(conditions=tuple(name for name in build.conditions if name in offered))


def _names_for(item: Item, old: Hero) -> Iterator[str]:
    """Games disagree on whether a name holds its material: "leather armor" is "armor" in some."""
    name = item.item or ""
    row = old.catalog.wearables.get(name) or old.catalog.weapons.get(name)
    yield name
    yield from (other for same in _SAME_PIECES if name in same for other in same)
    if row and row.material:
        yield f"{row.material} {name}"
        yield " ".join(word for word in name.split() if word != row.material)


def _item_in(item: Item, old: Hero, new: Hero, dropped: list[str]) -> Item | None:
    catalog = new.catalog
    item = replace(item, likeliest=None)  # It rested on the old game's figures.
    if item.candidates:
        left = set(item.candidates).intersection(catalog.items_that_look(item.appearance or ""))
        item = narrowed(catalog, item, left) if left else replace(item, candidates=())
    rows = (catalog.wearables.find(name) or catalog.weapons.find(name) for name in _names_for(item, old))
    row = next(filter(None, rows), None)
    artifact = catalog.artifacts.get(item.artifact or "")
    if item.artifact and not artifact:
        dropped.append(f"{item.artifact}'s powers" if row else item.artifact)
    name = row.name if row else item.item
    if artifact:
        # An artifact that changes form, or whose base is drawn for each game, keeps the one that it has.
        is_same = old.catalog.artifacts[artifact.name].item == artifact.item and not artifact.items
        name = name if name in artifact.items or (is_same and row) else artifact.item
    elif not row:
        tabled = item.item in old.catalog.weapons or slot_of(old.catalog, item) or item.artifact
        if tabled and not slot_of(catalog, item):
            dropped.append(item.name)
            return None
    gear, fields = new.rules.gear, {}
    tables: dict[str, Container[str]] = {"material": catalog.materials, "scales": catalog.wearables}
    for key in GAME_ITEM_KEYS:
        value = getattr(item, key)
        exists = tables.get(key)
        if value and (key not in gear.item_keys or (exists is not None and value not in exists)):
            dropped.append(f"the {item.name}'s {key}")
            fields[key] = getattr(_BLANK, key)
    return replace(item, item=name, artifact=artifact and artifact.name, **fields)


def _items_in(plan: Plan, old: Hero, new: Hero, dropped: list[str]) -> Plan:
    items = {entry.id: _item_in(entry.item, old, new, dropped) for entry in plan.wardrobe}
    missiles = [_item_in(item, old, new, dropped) for item in plan.missiles]
    plan = edits.discard(plan, {id_ for id_, item in items.items() if item is None})
    return replace(
        plan,
        wardrobe=tuple(replace(entry, item=items[entry.id]) for entry in plan.wardrobe),
        missiles=tuple(item for item in missiles if item and item.item in new.catalog.weapons),
    )


def _spells_in(plan: Plan, new: Hero, dropped: list[str]) -> Plan:
    spells, memory = new.catalog.spells, new.rules.memory
    dropped += [name for name in plan.spells if name not in spells]
    dropped += [f"the book of {book.spell}" for book in plan.books if book.spell not in (*spells, *plan.spells)]

    def recalled(name: str, recall: Recall) -> Recall:
        if recall.low == FOREVER and not memory.can_last_for_ever:
            dropped.append(f"knowing {name} for ever")
            return Recall(memory.learned, memory.learned, plan.character.turn)
        most, (low, high) = memory.most(new, spells[name]), memory_left(new, spells[name], recall)
        if high <= most or low == FOREVER:
            return recall
        if high - most > 1:  # The games' own figures for a fresh spell differ by one.
            dropped.append(f"memory beyond {most:,} turns")
        return replace(recall, low=min(low, most), high=most, as_of=plan.character.turn)

    return replace(
        plan,
        spells={name: recalled(name, recall) for name, recall in plan.spells.items() if name in spells},
        books=tuple(book for book in plan.books if book.spell in spells),
        schedule=tuple(step for step in plan.schedule if step.spell in spells),
    )


def _skill_sets(plan: Plan) -> list[dict[str, str]]:
    return [plan.character.skills, *(loadout.skills for loadout in plan.loadouts)]


def _skills_in(plan: Plan, new: Hero, dropped: list[str]) -> Plan:
    known = {*new.catalog.skills, *UNTABLED_SKILLS}

    def kept(skills: dict[str, str]) -> dict[str, str]:
        return {skill: level for skill, level in skills.items() if skill in known}

    character = plan.character
    held = edits.with_character(plan, skills=kept(character.skills), skill_caps=kept(character.skill_caps))
    held = replace(held, loadouts=tuple(replace(each, skills=kept(each.skills)) for each in plan.loadouts))
    held = edits.held_to_caps(held)
    for before, after in zip(_skill_sets(plan), _skill_sets(held), strict=True):
        for skill, level in before.items():
            if (now := after.get(skill, SKILL_LEVELS[0])) != level:
                dropped.append(f"{level.title()} in {skill} (now {now.title()})")
    return held


def _path_in(plan: Plan, new: Hero, dropped: list[str]) -> Plan:
    path, spells = plan.path, new.catalog.spells
    dropped += [f"the wish for {name}" for name in path.wanted if name not in spells]
    dropped += [f"the planned steps in {step.skill}" for step in path.steps if new.cap(step.skill) is None]
    steps = tuple(step for step in path.steps if new.cap(step.skill) is not None)
    return replace(plan, path=replace(path, wanted=tuple(name for name in path.wanted if name in spells), steps=steps))


def _target_in(plan: Plan, new: Hero, dropped: list[str]) -> Plan:
    if not plan.target:
        return plan
    monster = new.catalog.monsters.get(plan.target.monster)
    if not monster:
        dropped.append(f"the chosen monster, {plan.target.monster}")
        return replace(plan, target=None)
    race = plan.target.race if plan.target.race in monster.races else None
    return replace(plan, target=replace(plan.target, monster=monster.name, race=race))


def _fitted(loadout: Loadout, items: dict[int, Item], new: Hero, dropped: list[str]) -> Loadout:
    """Take off what this body cannot wear, and what has come to share a slot. The wardrobe keeps both."""
    filled: Counter[str] = Counter()
    worn = []
    for id_ in loadout.worn:
        piece = new.piece(items[id_])
        room = ring_slots(new.race) if piece.slot == "ring" else 1
        if not piece.row.name or filled[piece.slot] >= room or new.rules.gear.misfit(new, piece):
            dropped.append(f"wearing the {piece.label}")
        else:
            filled[piece.slot] += 1
            worn.append(id_)
    return replace(loadout, worn=tuple(worn))
