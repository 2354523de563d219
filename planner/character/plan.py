"""A plan: one character, a wardrobe, named loadouts, and what the character knows and owns."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.item import Item
from planner.catalog.records import Attributes, Skills
from planner.character.build import Build
from planner.character.shown import Shown, WorkedOut

MAX_LOADOUTS = 200
MAX_WARDROBE = 5_000
MAX_BOOKS = 1_000
MAX_STEPS = 5_000
MAX_BOOK_FIGURE = 127
MAX_STUDY = 300
MAX_LOADOUT_NAME = 80
MAX_PATH_ENTRIES = 500
MAX_SLOTS = 999
MAX_EXTRA_COST = 1_000
MAX_HERO_NAME = 80
MAX_MONSTER_LEVEL = 200


class StepAction(StrEnum):
    REREAD = "reread"
    REINFORCE = "reinforce"


class _Saved(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Belonging(_Saved, frozen=True):
    """A wardrobe entry. One that is not `owned` is being tried on, and goes when no loadout has it."""

    id: int
    item: Item
    owned: bool = True


class Loadout(_Saved, frozen=True):
    """Wardrobe ids, and the figures in which this loadout differs from the character."""

    name: str
    worn: tuple[int, ...] = ()
    wielded: int | None = None
    alternate: int | None = None
    level: int | None = None
    attributes: Attributes = {}
    skills: Skills = {}
    from_level: int | None = None  # Makes it a stage of the path, which begins at that level.
    max_hp: int | None = None  # A stage's own, in place of the likely figure.
    max_pw: int | None = None

    @property
    def ids(self) -> tuple[int, ...]:
        return (*self.worn, *(held for held in (self.wielded, self.alternate) if held is not None))

    @property
    def overrides(self) -> bool:
        return self.level is not None or bool(self.attributes or self.skills)


class Recall(_Saved, frozen=True):
    """A known spell's memory: between `low` and `high` turns on the turn `as_of`, or -1 for ever."""

    low: int
    high: int
    as_of: int
    cast_every: int | None = None


class Book(_Saved, frozen=True):
    spell: str = ""
    buc: str = "uncursed"
    charges: int = 0
    times_read: int = 0
    recharges: int = 0
    study: int = 0  # The count that the player types before reading it, where that makes the study longer.


class UnidentifiedBook(_Saved, frozen=True):
    look: str  # Such as "tan spellbook".
    buc: str = "uncursed"


class Step(_Saved, frozen=True):
    """Something that the player means to do for a spell, finished on `turn`."""

    turn: int
    spell: str
    action: str = StepAction.REREAD  # A file may spell it loosely; once checked, it is a `StepAction`.


class SkillStep(_Saved, frozen=True):
    skill: str
    rank: str


class BuildPath(_Saved, frozen=True):
    """The spells that the player wants, and the order of skills that is to make them reliable."""

    wanted: tuple[str, ...] = ()
    steps: tuple[SkillStep, ...] = ()
    max_fail: int = 10  # A spell is reliable up to this Fail.
    max_extra_cost: int = 50  # Or, where spells never fail, up to this percentage over its least cost.
    kept_slots: int = 0  # For weapons.
    extra_slots: int = 0  # In hand beyond those earned less those spent, as after crowning.


class ChosenMonster(_Saved, frozen=True):
    """The monster that spells and armour are weighed against."""

    monster: str
    level: int | None = None  # Its usual one, if left out.
    race: str | None = None


class Plan(_Saved, frozen=True):
    character: Build  # Without gear and spells, which the fields below hold.
    loadouts: tuple[Loadout, ...]
    active: int = 0
    wardrobe: tuple[Belonging, ...] = ()
    spells: dict[str, Recall] = {}
    books: tuple[Book, ...] = ()
    schedule: tuple[Step, ...] = ()
    missiles: tuple[Item, ...] = ()
    name: str = ""  # The hero's.
    unidentified_books: tuple[UnidentifiedBook, ...] = ()
    looks: dict[str, tuple[str, ...]] = {}  # What the player says that an unidentified item of each look can be.
    shown: Shown | None = None
    worked_out: WorkedOut | None = None
    path: BuildPath = BuildPath()
    target: ChosenMonster | None = None
    looking_at: int | None = None  # A later level at which the whole plan is shown. It is never saved.

    @property
    def loadout(self) -> Loadout:
        return self.loadouts[self.active]

    @property
    def awaits_spell_menu(self) -> bool:
        """The game has shown the hero, but not yet which spells are known."""
        return self.shown is not None and not self.shown.has_spell_menu

    def is_later_stage(self, loadout: Loadout) -> bool:
        return (loadout.from_level or 0) > self.character.level

    def planned_level(self, loadout: Loadout) -> int | None:
        """The later level at which a loadout is shown, if it is not shown as of now."""
        level = self.looking_at or loadout.from_level or 0
        return level if level > self.character.level else None

    def items_by_id(self) -> dict[int, Item]:
        return {entry.id: entry.item for entry in self.wardrobe}

    def dressed(self, loadout: Loadout, items: dict[int, Item] | None = None) -> Build:
        """The character in a loadout. Spell memory needs the game's rules, and is left out."""
        items = items or self.items_by_id()
        character = self.character
        return replace(
            character,
            worn=tuple(items[id_] for id_ in loadout.worn),
            wielded=None if loadout.wielded is None else items[loadout.wielded],
            alternate=None if loadout.alternate is None else items[loadout.alternate],
            level=character.level if loadout.level is None else loadout.level,
            attributes=character.attributes | loadout.attributes,
            skills=character.skills | loadout.skills,
        )


def plan_of(build: Build, loadout_name: str = "Now") -> Plan:
    """A plan whose one loadout is what the build has on."""
    held = [item for item in (build.wielded, build.alternate) if item]
    wardrobe = tuple(Belonging(id_, item) for id_, item in enumerate([*build.worn, *held], 1))
    count = len(build.worn)
    loadout = Loadout(
        loadout_name,
        worn=tuple(range(1, count + 1)),
        wielded=count + 1 if build.wielded else None,
        alternate=len(wardrobe) if build.alternate else None,
    )
    return Plan(
        character=replace(build, worn=(), wielded=None, alternate=None, spells={}),
        loadouts=(loadout,),
        wardrobe=wardrobe,
        spells={name: Recall(turns, turns, build.turn) for name, turns in build.spells.items()},
    )
