"""Gear, attributes, AC and MC in FIQHack (attrib.c, acurr and attr_bonus)."""

from planner.catalog.records import Slot
from planner.character.scales import STRENGTH_25
from planner.rules.attributes import AttributeRules
from planner.rules.games.nethack_4 import body as nethack_4
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


def is_brilliant(piece: Piece) -> bool:
    return piece.name == "helm of brilliance" or "brilliance" in piece.item.properties


class Gear(nethack_4.Gear):
    item_keys = ("properties",)
    properties = ("brilliance", "carrying", "power")
    conditions = GearRules.conditions | {"cancelled": "A cancelled hero cannot cast."}


class Attributes(AttributeRules):
    exceptional_strength = False

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and tally.value > 18:
            tally.value = max(tally.value - 100, 18)

    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        return piece.enchantment if name in ("int", "wis") and is_brilliant(piece) else super().boost(hero, piece, name)

    def after_items(self, hero: Hero, name: str, tally: Tally) -> None:
        # Rings add on a plain scale from 3 to 25; the other rules expect the long one.
        if name == "str" and tally.value > 18:
            tally.value += 100

    def setting(self, piece: Piece, name: str) -> int | None:
        mighty = "power" in piece.item.properties and piece.slot not in (Slot.RING, Slot.AMULET)
        return STRENGTH_25 if name == "str" and mighty else super().setting(piece, name)
