"""What the solver is given beside the screens: the player's own entries, and what earlier screens settled.

No edit has to say that it was the player's. The plan keeps the hero as last worked out, and whatever differs from that
was typed. Each part of a build has a key for this, such as "level", "skills.attack" or "worn.rings".
"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import Catalog, load_catalog
from planner.catalog.item import Item
from planner.character.build import Build
from planner.character.items import is_identified, slot_of
from planner.character.plan import Plan
from planner.character.shown import GOLDEN_HAZE, Settled
from planner.game_text.facts.gathering import Facts
from planner.game_text.facts.pack import heading_of
from planner.game_text.solver.body import shows_healthstones
from planner.planning.starting import starting_build

IDENTITY = ("game", "role", "race")
WORN_CLASSES = ("amulets", "armor", "rings", "tools")
ARMOUR, WIELDED = "worn.armor", "wielded"
GEAR = frozenset({*(f"worn.{name}" for name in WORN_CLASSES), WIELDED})
_NOT_PLAIN_VALUES = ("worn", "wielded", "alternate", "spells")


@dataclass(frozen=True)
class Given:
    plan: Plan | None = None  # With the game's loadout active.
    typed: frozenset[str] = frozenset()
    settled: Settled = field(default_factory=Settled)
    identified: frozenset[str] = frozenset()
    gear_is_old: bool = False  # The hero's AC has changed since the armour was listed.

    @property
    def build(self) -> Build | None:
        return self.plan.dressed(self.plan.loadout) if self.plan else None


def game_loadout(plan: Plan) -> int | None:
    """The place of the loadout that is dressed as in the game. One with figures of its own is a hope, not the hero."""
    present = [
        index for index, loadout in enumerate(plan.loadouts) if not (loadout.overrides or plan.is_later_stage(loadout))
    ]
    named = [index for index in present if plan.worked_out and plan.loadouts[index].name == plan.worked_out.loadout]
    return next(iter([*named, *(index for index in present if index == plan.active), *present]), None)


def edited_keys(plan: Plan) -> frozenset[str]:
    """Those that the player has changed since the hero was worked out; or if it never was, since they were new."""
    build = plan.dressed(plan.loadout)
    catalog = load_catalog(build.game)
    if plan.worked_out:
        return _differing(catalog, build, plan.worked_out.hero)
    start = starting_build(build.game, build.role, build.race)
    return _differing(catalog, build, start) | {*IDENTITY, *GEAR}


def shown_keys(facts: Facts) -> set[str]:
    """Those on which these screens overrule whatever the player typed before."""
    screens, pack = facts.screens, facts.pack
    keys = {*facts.numbers, *(f"attributes.{name}" for name in screens.attributes)}
    keys |= {f"worn.{name}" for name in WORN_CLASSES if name in pack.headings}
    skills = {*facts.skills, *(listed.spell.school for listed in facts.spells.values())}
    if facts.lists_all_skills:
        skills |= set(facts.catalog.skills)
    keys |= {f"{part}.{skill}" for skill in skills for part in ("skills", "skill_caps")}
    told = {
        "gender": facts.gender,
        "alignment": screens.alignment,
        "nutrition": screens.states is not None,
        "conditions": screens.states is not None or screens.entries,
        "burden": screens.states is not None,
        "healthstones": shows_healthstones(facts),
        "spell_protection": GOLDEN_HAZE in (screens.states or ()),
        "carried": screens.entries,
        "spirits": screens.spirits is not None,
        "protection": "defense" in facts.numbers,
        WIELDED: "weapons" in pack.headings,
    }
    return keys | {key for key, is_told in told.items() if is_told}


def with_keys_of(build: Build, source: Build, keys: Collection[str], catalog: Catalog) -> Build:
    """The build with these parts taken from another. Who the hero is stays as it is."""
    fields: dict[str, Any] = {}
    for key in sorted(keys):
        name, _, part = key.partition(".")
        if key in IDENTITY or key in GEAR or name in _NOT_PLAIN_VALUES or name not in Build.__struct_fields__:
            continue
        value = getattr(source, name)
        if isinstance(value, dict):
            others = {other: held for other, held in fields.get(name, getattr(build, name)).items() if other != part}
            value = fields.get(name, getattr(build, name)) | {part: value[part]} if part in value else others
        fields[name] = value
    if WIELDED in keys:
        fields |= {"wielded": source.wielded, "alternate": source.alternate}
    own = [item for item in build.worn if worn_key(catalog, item) not in keys]
    return replace(build, worn=(*own, *(item for item in source.worn if worn_key(catalog, item) in keys)), **fields)


def worn_key(catalog: Catalog, item: Item) -> str:
    return f"worn.{heading_of(slot_of(catalog, item))}"


def as_seen(item: Item) -> Item:
    """Without what has been worked out about it."""
    return item if is_identified(item) else replace(item, item=None, candidates=(), likeliest=None)


def _differing(catalog: Catalog, one: Build, other: Build) -> frozenset[str]:
    if one == other:
        return frozenset()
    first, second = _parts(catalog, one), _parts(catalog, other)
    return frozenset(key for key in first.keys() | second.keys() if first.get(key) != second.get(key))


def _parts(catalog: Catalog, build: Build) -> dict[str, Hashable]:
    parts: dict[str, Hashable] = {WIELDED: tuple(item and as_seen(item) for item in (build.wielded, build.alternate))}
    for key in GEAR - {WIELDED}:
        parts[key] = tuple(sorted(repr(as_seen(item)) for item in build.worn if worn_key(catalog, item) == key))
    for name in Build.__struct_fields__:
        value = getattr(build, name)
        if name not in _NOT_PLAIN_VALUES:
            parts |= (
                {f"{name}.{part}": held for part, held in value.items()} if isinstance(value, dict) else {name: value}
            )
    return parts
