"""Gear, attributes, AC and MC in GruntHack (attrib.c, acurr; do_wear.c, find_ac; mhitu.c, magic_negation)."""

from planner.character.scales import STRENGTH_25
from planner.rules.attributes import AttributeRules
from planner.rules.games.nethack_3_4 import body as nethack_3_4
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece

_PROPERTY_FOR = {"int": "brilliance", "wis": "brilliance", "dex": "dexterity"}


class Gear(GearRules):
    item_keys = ("material", "properties")
    properties = ("brilliance", "dexterity", "power")


class Attributes(AttributeRules):
    setters = AttributeRules.setters | {"gauntlets of fumbling": {"dex": 6}, "fumble boots": {"dex": 6}}

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        by_property = piece.enchantment if _PROPERTY_FOR.get(name) in piece.item.properties else 0
        return super().boost(hero, piece, name) + by_property

    def setting(self, piece: Piece, name: str) -> int | None:
        return STRENGTH_25 if name == "str" and "power" in piece.item.properties else super().setting(piece, name)


class Armour(nethack_3_4.Armour):
    def points(self, hero: Hero, piece: Piece) -> int:
        return super().points(hero, piece) + max(piece.material.ac - piece.usual.ac, -piece.row.ac)
