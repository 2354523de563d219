"""Gear, attributes, AC and MC in several unrelated games.

In the game's source: obj.h, bimanual; mkobj.c, material_bonus; do_wear.c, find_ac.
"""

from planner.catalog.records import Slot
from planner.character.scales import STRENGTH_18_100
from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

FLURRY = {"flurry": "The missile flurry technique is running."}


class StaffLeavesHandFree(GearRules):
    def welded(self, hero: Hero) -> bool:
        return hero.wielded.name != "quarterstaff" and super().welded(hero)


class ShunsSilver(GearRules):
    silver_haters: tuple[str, ...] = ("vampire",)

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if hero.race in self.silver_haters and piece.material.name == "silver":
            return f"this race ({hero.race}) cannot bear silver"
        return super().misfit(hero, piece)


class SlingOfGiants(AttributeRules):
    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and "Giantslayer" in (
            hero.wielded.artifact.name,
            hero.held(hero.build.alternate).artifact.name,
        ):
            tally.become("Giantslayer", STRENGTH_18_100)
        super().overrule(hero, name, tally)


class MaterialArmour(ArmourRules):
    """A piece's points follow what it is made of."""

    def points(self, hero: Hero, piece: Piece) -> int:
        made = max(piece.row.ac + piece.material.ac - piece.usual.ac, int(piece.material.metallic))
        return max(made - piece.item.erosion, 0) + piece.enchantment

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        mithril = piece.slot in (Slot.SUIT, Slot.CLOAK) and piece.material.name == "mithril"
        return max(piece.row.mc, 2 if mithril else 0)
