"""Gear, attributes, AC and MC in SpliceHack (do_wear.c, find_ac; mhitu.c, magic_negation)."""

from planner.catalog.names import fold
from planner.catalog.records import Slot
from planner.rules.games.shared.body import MaterialArmour, ShunsSilver
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Gear(ShunsSilver):
    item_keys = ("material",)
    silver_haters = ("vampire", "infernal")

    def can_weld(self, held: Piece) -> bool:
        return fold(held.name) == "tin opener"


class Armour(MaterialArmour):
    limits = (-99, 99)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        tally.add(f"wielded {hero.wielded.label}", -hero.wielded.weapon.ac)

    def strengthens_protection(self, piece: Piece) -> bool:
        return piece.slot == Slot.AMULET
