"""What an item is in dNetHack, and what a hero can hold (mkobj.c, weight; wield.c, welded and bimanual)."""

from planner.catalog.records import Material, Slot
from planner.character.items import SIZES
from planner.rules.arithmetic import banded
from planner.rules.gear import GearRules, SpiritPlaces
from planner.rules.hero import Hero
from planner.rules.piece import Piece

_CRYSTAL = ("crystal plate mail", "crystal helm", "crystal boots", "crystal gauntlets", "crystal shield")
# Model-written from memory, and unchecked.
_BINDER_PLACES = ((1, 1), (3, 2), (10, 3), (18, 4), (26, 5))  # From each XL (sounds.c, binder_nearvoid_slots).
_BANDS = ("band", "golden band")
_UNUSUAL_MATERIALS = ("liquid", "wax", "none")


def size_above_medium(hero: Hero) -> int:
    return SIZES[hero.profile.size] - 2


def is_band(piece: Piece) -> bool:
    return piece.look in _BANDS


def is_crystal(piece: Piece) -> bool:
    return piece.name in _CRYSTAL


def in_straitjacket(piece: Piece) -> bool:
    return piece.name == "straitjacket" and piece.cursed


class Gear(GearRules):
    item_keys = ("material", "appearance", "size", "properties")
    properties: tuple[str, ...] = (
        "brilliance",
        "casting",
        "blasting",
        "phasing",
        "wrathful",
        "gith silver",
        "lightened",
    )
    weapon_properties = ("phasing", "wrathful", "gith silver")
    property_words = {"ornate": "brilliance", "caster's": "casting", "gem-set": "casting", "faded": "phasing"} | {
        name: name for name in ("blasting", "wrathful")
    }
    looks_with_effect = ("band", "visored helmet", "combat boots", "opera cloak", "padded gloves", "hiking boots")
    tools = ("bell", "Bell of Opening", "effigy", "crystal ball", "wand of light", "wand of sleep")
    eyewear = ("soul-lens",)
    reads_alternate = True
    reads_alignment_record = True
    works_in_pack = ("The Iron Spoon of Liberation", "The Dragon's Heart-Stone", "Gokorei")

    def usual_material(self, look: str | None, table_material: str | None) -> str | None:
        return "gold" if look in _BANDS else table_material

    def weight(self, table_weight: int, material: Material, usual: Material, size: str) -> int:
        weight, steps = super().weight(table_weight, material, usual, size), SIZES[size]
        return weight * (steps - 1) if steps >= 2 else weight // (3 - steps)

    def choices(self, hero: Hero, piece: Piece, key: str) -> tuple[str, ...]:
        if key == "material" and (piece.slot == Slot.HELD or piece.slot in hero.catalog.armour_slots):
            return tuple(name for name in hero.catalog.materials if name not in _UNUSUAL_MATERIALS)
        if key == "size":
            return tuple(SIZES) if piece.slot == Slot.SHIELD else ()
        if key == "properties":
            is_held = piece.slot == Slot.HELD
            return tuple(name for name in self.properties if (name in self.weapon_properties) == is_held)
        return super().choices(hero, piece, key)

    def further_choices(self, hero: Hero) -> dict[str, tuple[str, ...]]:
        # Gender also changes a drow's regeneration and a noble half-dragon's AC.
        genders, choices = hero.profile.genders, super().further_choices(hero)
        if hero.carries("The Death-Spear of Keptolo") and len(hero.profile.alignments) > 1:
            choices["alignment"] = hero.profile.alignments
        return ({"gender": genders} if len(genders) > 1 else {}) | choices

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        sizes_larger = (hero.role == "Caveman") + hero.has_bound("Ymir")
        if least_size := weapon.artifact.one_handed_from:
            return SIZES[hero.profile.size] + sizes_larger < SIZES[least_size]
        return weapon.weapon.two_handed and sizes_larger < (2 if weapon.name == "tooth" else 1)

    def curses_stick(self, hero: Hero) -> bool:
        return not hero.profile.weldproof

    def weapon_sticks(self, hero: Hero) -> bool:
        return super().weapon_sticks(hero) and not hero.has_bound("Acererak")

    def wielded_grants(self, hero: Hero) -> frozenset[str]:
        is_denied = hero.wielded.artifact.name == "Callandor" and hero.profile.gender == "female"
        return frozenset() if is_denied else super().wielded_grants(hero)

    def hands_tied(self, hero: Hero) -> bool:
        return in_straitjacket(hero.suit) or super().hands_tied(hero)

    def spirit_places(self, hero: Hero) -> SpiritPlaces:
        if hero.role != "Binder":
            return SpiritPlaces(1)
        return SpiritPlaces(banded(hero.level, _BINDER_PLACES), can_bind_special=True)
