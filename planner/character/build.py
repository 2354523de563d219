"""A character at one moment: everything that a rule may read."""

from enum import StrEnum

from msgspec import Struct

from planner.catalog.catalog import DEFAULT_GAME, Catalog
from planner.catalog.item import Item
from planner.catalog.profile import Profile
from planner.catalog.records import Attributes, Skills

FOREVER = -1
MAX_LEVEL = 30
MAX_TURN = 100_000_000
MAX_MEMORY = 1_000_000
MAX_POINTS = 99_999
MAX_ENCHANTMENT = 127
MAX_HEALTHSTONES = 999
MAX_SPIRITS = 50

# The least and most of each plain number in a build.
RANGES = {
    "level": (1, MAX_LEVEL),
    "hp": (0, MAX_POINTS),
    "max_hp": (0, MAX_POINTS),
    "pw": (-MAX_POINTS, MAX_POINTS),
    "max_pw": (0, MAX_POINTS),
    "nutrition": (-9_999, MAX_POINTS),
    "protection": (-MAX_ENCHANTMENT, MAX_ENCHANTMENT),
    "spell_protection": (0, MAX_ENCHANTMENT),
    "luck": (-13, 13),
    "alignment_record": (-MAX_POINTS, MAX_POINTS),
    "turn": (0, MAX_TURN),
}


class Burden(StrEnum):
    """From the lightest load to the heaviest."""

    UNENCUMBERED = "unencumbered"
    BURDENED = "burdened"
    STRESSED = "stressed"
    STRAINED = "strained"
    OVERTAXED = "overtaxed"
    OVERLOADED = "overloaded"


BURDENS = tuple(burden.value for burden in Burden)


class Healthstones(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How many of each kind are carried."""

    blessed: int = 0
    uncursed: int = 0
    cursed: int = 0


class Build(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: str = DEFAULT_GAME
    role: str
    race: str
    gender: str | None = None
    alignment: str | None = None
    species: str | None = None
    level: int = 1
    attributes: Attributes = {}  # Before worn items change them.
    skills: Skills = {}
    skill_caps: Skills = {}
    worn: tuple[Item, ...] = ()
    wielded: Item | None = None
    alternate: Item | None = None
    carried: tuple[str | Item, ...] = ()  # Artifacts in the pack. Checking leaves only their names.
    hp: int = 1
    max_hp: int = 1
    pw: int = 0
    max_pw: int = 0
    nutrition: int = 900
    protection: int = 0
    spell_protection: int = 0  # The points of AC from a protection spell that is running.
    burden: str = Burden.UNENCUMBERED.value
    intrinsics: tuple[str, ...] = ()  # Properties gained for good, as by eating.
    healthstones: Healthstones = Healthstones()
    spirits: tuple[str, ...] = ()  # Those that are bound.
    alignment_record: int = 0  # The standing with one's god: strayed below 0, and pious from 20.
    luck: int = 0
    turn: int = 1
    conditions: tuple[str, ...] = ()
    spells: dict[str, int] = {}  # Turns of memory left.


def profile_of(catalog: Catalog, build: Build) -> Profile:
    return catalog.profile(build.role, build.race, build.gender, build.alignment)


def carried_names(build: Build) -> tuple[str, ...]:
    return tuple(thing if isinstance(thing, str) else thing.name for thing in build.carried)
