"""The rows of a game's data file. A key that only some games have takes its default in the rest."""

from enum import StrEnum

from msgspec import Struct

from planner.catalog.item import Item

Attributes = dict[str, int | str]
Skills = dict[str, str]


class Slot(StrEnum):
    """Where an item is worn."""

    SUIT = "suit"
    CLOAK = "cloak"
    SHIRT = "shirt"
    HELM = "helm"
    GLOVES = "gloves"
    BOOTS = "boots"
    SHIELD = "shield"
    BELT = "belt"
    RING = "ring"
    AMULET = "amulet"
    FACE = "face"
    HELD = "held"  # In the hand, and not worn.
    NONE = ""


class WeaponKind(StrEnum):
    AMMO = "ammo"
    LAUNCHER = "launcher"
    MELEE = "melee"
    MISSILE = "missile"
    OTHER = "other"


class Record(Struct, frozen=True, kw_only=True):
    name: str


class LevelGains(Struct, frozen=True):
    """A role's or race's part in the Pw or HP of a new level."""

    low: tuple[int, int] = (0, 0)  # A fixed part and a die's sides, below the role's cutoff level.
    high: tuple[int, int] = (0, 0)
    cutoff: int = 0
    start: tuple[int, int] | int = (0, 0)  # At level 1. FIQHack has one figure.
    by_wis: tuple[int, ...] = ()  # In FIQHack, for each band of the attribute.
    by_con: tuple[int, ...] = ()


class Race(Record, frozen=True, kw_only=True):
    adjective: str
    max: Attributes
    energy: LevelGains
    health: LevelGains
    ac: int = 10
    size: str = "medium"
    eats: bool = True
    weldproof: bool = False
    special: str | None = None
    special_bonus: int = 0
    armour_bonus: int = 0
    cannot_wear: tuple[str, ...] = ()
    cannot_wear_items: tuple[str, ...] = ()
    species: tuple[str, ...] = ()
    innate: dict[str, int] = {}  # Properties, and the XL from which the hero has each.
    techniques: dict[str, int] = {}
    weight: int = 0  # Of its body.
    dr: dict[str, int] = {}  # Natural damage reduction, by part of the body.
    hates: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


class Casting(Struct, frozen=True):
    base: int
    healing: int
    shield: int
    suit: int
    stat: str | None
    special: str | None
    special_bonus: int


class Role(Record, frozen=True, kw_only=True):
    female: str | None
    code: str
    races: tuple[str, ...]
    ranks: tuple[str, ...]
    skill_caps: Skills
    casting: Casting
    energy: LevelGains
    health: LevelGains
    wizardly: bool = False
    priestly: bool = False
    spell_schools: dict[str, str] = {}  # Spells that are in another school for this role.
    innate: dict[str, int] = {}
    techniques: dict[str, int] = {}


class Start(Struct, frozen=True, kw_only=True):
    """New games of one role and race. A variant is a partial row that replaces keys of this one."""

    role: str = ""
    race: str = ""
    gender: str | None = None
    alignment: str | None = None
    genders: tuple[str, ...] | None = None
    alignments: tuple[str, ...] | None = None
    variants: tuple["Start", ...] | None = None
    trials: int | None = None
    attributes: Attributes | None = None
    hp: int | None = None
    pw: int | None = None
    pw_filled: int | None = None
    luck: int | None = None
    skills: Skills | None = None
    worn: tuple[Item, ...] | None = None
    wielded: Item | None = None
    launcher: Item | None = None
    missiles: tuple[Item, ...] | None = None
    spells: dict[str, int] | None = None
    forgotten: dict[str, int] | None = None
    conditions: tuple[str, ...] | None = None
    skill_caps: Skills | None = None
    skill_caps_possible: Skills | None = None
    max: Attributes | None = None
    casting: Casting | None = None
    ranks: tuple[str, ...] | None = None
    wizardly: bool | None = None
    priestly: bool | None = None
    size: str | None = None
    eats: bool | None = None
    weldproof: bool | None = None
    favoured_weapons: tuple[str, ...] | None = None


class Spell(Record, frozen=True, kw_only=True):
    school: str
    level: int
    direction: str
    emergency: bool
    price: int
    weight: int
    abundance: float
    delay: int
    ink: tuple[int, int]
    related: str | None = None
    related_skill: str | None = None
    unwritable: bool = False
    wand: str | None = None  # The wand that helps to cast it when wielded.


class Wearable(Record, frozen=True, kw_only=True):
    """Armour, a ring or an amulet."""

    slot: Slot
    ac: int = 0
    mc: int = 0
    material: str | None = None
    materials: tuple[str, ...] = ()
    weight: int = 0
    price: int = 0
    delay: int = 0
    grants: str | None = None
    also_grants: tuple[str, ...] = ()
    fused_grants: tuple[str, ...] = ()  # What dragon scales give once fused to a suit, where that is more.
    appearance: str | None = None
    enchantable: bool = True
    race: str | None = None
    adds: dict[str, tuple[int, int]] = {}
    bulk: str | None = None
    covers_chest: bool = False
    faceless: bool = False
    bracers: bool = False
    bulky: bool = False
    robe: bool = False
    dr: int = 0
    covers: tuple[str, ...] = ()  # The parts of the body that its DR protects.


class Material(Record, frozen=True, kw_only=True):
    metallic: bool = False
    shown_as: str | None = None
    ac: int = 0
    density: int = 1
    rigid: bool = False
    hard: bool = False
    defence: int = 1
    flat_ac: int = 0
    flat_dr: int = 0


class Artifact(Record, frozen=True, kw_only=True):
    item: str
    items: tuple[str, ...] = ()  # Its possible bases, where that changes from game to game.
    material: str | None = None
    role: str | None = None
    equipped: tuple[str, ...] = ()
    carried: tuple[str, ...] = ()
    ac_bonus: int = 0
    doubles_ac: bool = False
    recorded: bool = False  # A recorded rule reads it.
    appearance: str | None = None
    properties: tuple[str, ...] = ()
    blade_dance: bool = False
    size: str = "medium"  # Of a shield, which is not fitted to the hero.
    weight: int | None = None  # Of a shield.
    one_handed_from: str | None = None  # The least size of hero that holds it in one hand.


class Spirit(Record, frozen=True, kw_only=True):
    stat: str | None = None  # The casting stat that it leans to.
    skills: tuple[str, ...] = ()
    special: bool = False  # It takes none of a Binder's places, and nobody else can bind it.


class Weapon(Record, frozen=True, kw_only=True):
    skill: str | None = None
    kind: WeaponKind = WeaponKind.OTHER
    stacks: bool = False
    two_handed: bool = False
    weight: int = 0
    material: str | None = None
    ammo_type: str | None = None
    also_fires: tuple[str, ...] = ()
    rate_of_fire: int | None = None
    modes: tuple[str, ...] = ()
    ac: int = 0
    aids: str | None = None
    guards_hand: bool = False
    parries: bool = False
    blade_dance: bool = False


class Wand(Record, frozen=True, kw_only=True):
    price: int
    weight: int
    abundance: float
    charges: tuple[int, int]


class Attack(Struct, frozen=True, array_like=True):
    how: str
    kind: str
    dice: int
    sides: int


class AttackKind(Record, frozen=True, kw_only=True):
    warded: bool  # MC can stop its effect.
    stopped_by: tuple[str, ...]  # The hero's properties that stop it.


class MonsterRace(Record, frozen=True, kw_only=True):
    resists: tuple[str, ...]  # Added to those of the monster's row.


class Monster(Record, frozen=True, kw_only=True):
    symbol: str
    level: int
    mr: int
    ac: int
    sleep_resistant: bool
    rank: str | None
    throws: bool
    speed: int
    difficulty: int
    attacks: tuple[Attack, ...]
    resists: tuple[str, ...]
    traits: tuple[str, ...]
    race: str | None = None
    races: tuple[str, ...] = ()
    reflects: bool = False
    varies: bool = False
    gas_proof: bool = False
    strong: bool = False
    mc: int = 0
    skill: str = "unskilled"
    gendered: tuple[str, ...] = ()
    size: str = "medium"
    vulnerable: tuple[str, ...] = ()  # The elements that hurt it more.
    enchantment_needed: int = 0  # By a weapon or a sphere, to hurt it.
    growth: tuple[int, int] = (0, 0)  # In FIQHack, its HP at level 1 and its figure for each further level.
    hit_die: int = 8
    fixed_hp: int | None = None
    alignment: str = "neutral"
    accuracy: float = 1  # To-hit for each level.
    to_hit: int = 0
    damage_bonus: int = 0
    attack_levels: tuple[int, ...] = ()  # The level that it needs for each attack, where any needs one.
    spell_dr: int = 0  # Comes off a beam's damage.
    left_out: tuple[str, ...] = ()  # The questions and spells that the rules get wrong for it.

    def race_if(self, chosen: str | None = None) -> str | None:
        """The chosen race if this kind can be of it, or else the only one that it can be."""
        if chosen in self.races:
            return chosen
        return self.races[0] if len(self.races) == 1 else self.race


class Look(Struct, frozen=True):
    """Unidentified names, and the items that each of them can be."""

    appearances: tuple[str, ...]
    items: tuple[str, ...]
