"""One game's tables, indexed by name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, cached_property, lru_cache
from typing import TypeVar

import msgspec

from planner.catalog.names import Names
from planner.catalog.profile import Profile, resolve
from planner.catalog.records import (
    Artifact,
    AttackKind,
    Look,
    Material,
    Monster,
    MonsterRace,
    Race,
    Record,
    Role,
    Slot,
    Spell,
    Spirit,
    Start,
    Wand,
    Weapon,
    Wearable,
)
from planner.catalog.resources import RESOURCES

R = TypeVar("R", bound=Record)

DEFAULT_GAME = "slashem-0.0.7"
# Skills that some games' tables leave out. They are kept as given, in every game.
UNTABLED_SKILLS = (
    "bare-handed combat",
    "bare handed combat",
    "martial arts",
    "riding",
    "two-weapon combat",
    "two weapon combat",
    "thievery",
)
_ARMOUR_SLOTS = (Slot.SUIT, Slot.CLOAK, Slot.SHIRT, Slot.HELM, Slot.GLOVES, Slot.BOOTS, Slot.SHIELD, Slot.BELT)
# The game's word for an unidentified piece that the player has called something.
_KINDS = {"helmet": "helm", "hat": "helm", "armor": "suit", "mail": "suit", "shoes": "boots"}


class _GameFile(msgspec.Struct):
    game: str
    title: str
    schools: tuple[str, ...]
    races: tuple[Race, ...]
    roles: tuple[Role, ...]
    starts: tuple[Start, ...]
    spells: tuple[Spell, ...]
    armour: tuple[Wearable, ...]
    jewellery: tuple[Wearable, ...]
    materials: tuple[Material, ...]
    artifacts: tuple[Artifact, ...]
    weapons: tuple[Weapon, ...]
    wands: tuple[Wand, ...]
    attack_kinds: tuple[AttackKind, ...]
    looks: tuple[Look, ...]
    aliases: dict[str, str]
    material_words: dict[str, str]
    monster_races: tuple[MonsterRace, ...] = ()
    spirits: tuple[Spirit, ...] = ()


def _index(kind: str, records: Iterable[R], aliases: Mapping[str, str] | None = None) -> Names[R]:
    return Names(kind, {record.name: record for record in records}, aliases)


class Catalog:
    def __init__(self, file: _GameFile) -> None:
        self.game = file.game
        self.title = file.title
        self.schools = file.schools
        self.armour = file.armour
        self.looks = file.looks
        self.aliases = file.aliases
        shown_as = {material.shown_as: material.name for material in file.materials if material.shown_as}
        self.material_words = shown_as | file.material_words
        self.roles = _index("role", file.roles, {role.female: role.name for role in file.roles if role.female})
        self.races = _index("race", file.races, {race.adjective: race.name for race in file.races})
        self.spells = _index("spell", file.spells)
        self.wearables = _index("item", file.armour + file.jewellery, file.aliases)
        self.weapons = _index("weapon", file.weapons, file.aliases)
        self.materials = _index("material", file.materials, self.material_words)
        self.artifacts = _index("artifact", file.artifacts)
        self.spirits = _index("spirit", file.spirits)
        self.wands = _index("wand", file.wands)
        self.starts = {(start.role, start.race): start for start in file.starts}
        used = {piece.slot for piece in file.armour}
        self.armour_slots = tuple(slot for slot in _ARMOUR_SLOTS if slot in used)
        self.attack_kinds = {kind.name: kind for kind in file.attack_kinds}
        self.monster_races = {race.name: race for race in file.monster_races}
        self._for_any_role = self
        self._for_role: dict[str, Catalog] = {}
        self._profiles: dict[tuple[str, str, str | None, str | None], Profile] = {}

    @cached_property
    def monsters(self) -> Names[Monster]:
        """By name. A werecreature's two rows are told apart as "(animal)" and "(human)"."""
        text = (RESOURCES / "monsters" / f"{self.game}.json").read_bytes()
        monsters = msgspec.json.decode(text, type=dict[str, tuple[Monster, ...]])["monsters"]
        rows = Counter(monster.name for monster in monsters)
        named: dict[str, Monster] = {}
        aliases: dict[str, str] = {}
        for monster in monsters:
            name = monster.name
            if rows[name] > 1:
                name += " (animal)" if name not in aliases else " (human)"
                aliases.setdefault(monster.name, name)
            aliases |= dict.fromkeys(monster.gendered, name)
            named[name] = msgspec.structs.replace(monster, name=name)
        return Names("monster", named, aliases)

    @cached_property
    def skills(self) -> tuple[str, ...]:
        """The schools, and then every other skill that the tables name."""
        capped = [role.skill_caps for role in self.roles.values()]
        for start in self.starts.values():
            capped += [row.skill_caps or {} for row in (start, *(start.variants or ()))]
        names = [skill for caps in capped for skill in caps]
        names += [weapon.skill for weapon in self.weapons.values() if weapon.skill]
        return tuple(skill for skill in dict.fromkeys([*self.schools, *names]) if skill not in UNTABLED_SKILLS)

    @cached_property
    def appearances(self) -> Names[str]:
        names = [appearance for look in self.looks for appearance in look.appearances]
        names += [piece.appearance for piece in self.armour if piece.appearance]
        names += [*_KINDS, *self.armour_slots, "ring", "amulet"]
        return Names("appearance", {name: name for name in names})

    @cached_property
    def trinkets(self) -> Names[str]:
        """Things outside the tables that the game still lets one wear, such as an imitation Amulet."""
        names = [name for look in self.looks for name in look.items]
        names += [artifact.item for artifact in self.artifacts.values()]
        words = {"ring", "amulet", "lenses", "soul-lens", "blindfold", "towel", "mask"}
        worn = [name for name in [*names, "meat ring"] if words & set(name.lower().split())]
        return Names("item", {name: name for name in worn if name not in self.wearables}, self.aliases)

    @cached_property
    def properties(self) -> tuple[str, ...]:
        """All that any item or artifact grants."""
        names = {name for row in self.wearables.values() for name in (row.grants, *row.also_grants) if name}
        return tuple(sorted(names.union(*(a.equipped + a.carried for a in self.artifacts.values()))))

    @cached_property
    def intrinsics(self) -> tuple[str, ...]:
        """All that a hero may have without an item."""
        names = {name for kind in self.attack_kinds.values() for name in kind.stopped_by}
        names |= {name for row in self.roles.values() for name in row.innate}
        names |= {name for row in self.races.values() for name in row.innate}
        return tuple(sorted(names.union(self.properties)))

    def items_that_look(self, appearance: str) -> tuple[str, ...]:
        """Every item that an unidentified one of this look, or of this kind, can be."""
        names = [name for look in self.looks if appearance in look.appearances for name in look.items]
        names += [piece.name for piece in self.armour if piece.appearance == appearance]
        if not names:
            slot = _KINDS.get(appearance, appearance)
            names = [piece.name for piece in self.wearables.values() if piece.slot == slot]
        return tuple(dict.fromkeys(names))

    def profile(self, role: str, race: str, gender: str | None = None, alignment: str | None = None) -> Profile:
        key = (role, race, gender, alignment)
        if key not in self._profiles:
            # A race that the role cannot start as borrows the kit of one that it can.
            start = self.starts.get((role, race))
            if start is None:
                usual = self.starts[role, self.usual_race(role)]
                start = msgspec.structs.replace(usual, skill_caps=None, max=None, variants=None)
            self._profiles[key] = resolve(self.roles[role], self.races[race], start, gender, alignment)
        return self._profiles[key]

    def for_role(self, role: str) -> "Catalog":
        """The tables as one role sees them. In NetHack 5.0 a Priest's light is clerical (role.c, role_init)."""
        usual, schools = self._for_any_role, self.roles[role].spell_schools
        if not schools:
            return usual
        if role not in self._for_role:
            own = self._for_role[role] = copy(usual)
            spells = (msgspec.structs.replace(s, school=schools.get(s.name, s.school)) for s in usual.spells.values())
            own.spells = _index("spell", spells)
        return self._for_role[role]

    def usual_race(self, role: str) -> str:
        races = self.roles[role].races
        return "human" if "human" in races else races[0]


@cache
def game_titles() -> Names[str]:
    """Every game's title by its id, without loading any game."""
    titles = msgspec.json.decode((RESOURCES / "games.json").read_bytes(), type=dict[str, str])
    return Names("game", titles)


# A few stay loaded, for comparisons between games; memory does not grow with the number visited.
@lru_cache(maxsize=4)
def load_catalog(game: str) -> Catalog:
    return Catalog(msgspec.json.decode((RESOURCES / "games" / f"{game}.json").read_bytes(), type=_GameFile))
