"""Gear, attributes, AC and MC in SLASH'EM."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.character.scales import STRENGTH_18_100
from planner.rules.arithmetic import banded
from planner.rules.attributes import AttributeRules
from planner.rules.games.nethack_3_4 import body as nethack_3_4
from planner.rules.games.shared.body import FLURRY
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

GOOD_ROBES = ("robe", "robe of power", "robe of protection")
ROBES = (*GOOD_ROBES, "robe of weakness")
_DEXTERITY_POINTS = (
    (3, -3),
    (4, -2),
    (6, -1),
    (8, 0),
    (15, 1),
    (16, 2),
    (17, 3),
    (18, 4),
    (19, 5),
    (20, 6),
    (22, 7),
    (24, 8),
)


def has_technique(hero: Hero, technique: str) -> bool:
    return hero.level >= hero.profile.role.techniques.get(technique, 99)


class Gear(GearRules):
    conditions = GearRules.conditions | FLURRY

    def offered_conditions(self, hero: Hero) -> list[str]:
        return [name for name in self.conditions if name != "flurry" or has_technique(hero, "missile flurry")]


class Attributes(AttributeRules):
    setters = {"dunce cap": AttributeRules.setters["dunce cap"]}

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name != "str":
            return
        gloves, weak = hero.in_slot(Slot.GLOVES), hero.wears("robe of weakness")
        if gloves.name == "gauntlets of power" and not weak:
            tally.become(gloves.label, max(tally.value, STRENGTH_18_100) + gloves.enchantment)
        elif weak and gloves.name != "gauntlets of power":
            tally.become("robe of weakness", 3)


class Armour(nethack_3_4.Armour):
    def changes_shape(self, hero: Hero) -> bool:
        return hero.race in ("doppelganger", "lycanthrope")

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", -banded(dex, _DEXTERITY_POINTS))
        if hero.role == "Monk" and not (hero.wielded or hero.shield) and hero.suit.name in ("", *ROBES):
            tally.add("a Monk with no weapon, shield or suit but a robe", -min(hero.level // 2 + 2, 11))
        if self.changes_shape(hero) and not hero.suit:
            tally.add("a shape changer with no suit", -(hero.level // 4 + 1))

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits: list[Hashable] = []
        if hero.role == "Monk" and piece.slot in (Slot.SUIT, Slot.SHIELD) and piece.name not in ROBES:
            traits.append("armoured Monk")
        if piece.slot == Slot.SUIT and self.changes_shape(hero):
            traits.append("suit")
        return traits
