"""Gear, attributes, AC and MC in Fourk (attrib.c, get_player_ac; mhitu.c, magic_negation)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.games.nethack_4 import body as nethack_4
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Gear(nethack_4.Gear):
    item_keys = ("scales",)
    reads_alternate = True

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed and hero.profile.size != "huge"


class Attributes(AttributeRules):
    boosters = AttributeRules.boosters | {"cornuthaum": ("int", "wis")}


class Armour(ArmourRules):
    most_cancellation = 5

    def points(self, hero: Hero, piece: Piece) -> int:
        points = super().points(hero, piece)
        if piece.slot != Slot.SHIELD:
            return points
        skill = hero.rank("shield") + 1
        return points * skill // 2 if points > 0 else skill - points

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        rings = sum(piece.enchantment for piece in hero.worn if piece.name == "ring of protection")
        if hero.build.spell_protection > abs(rings):
            tally.add("the protection spell", hero.build.spell_protection)
        elif rings:
            tally.add("rings of protection", rings)
        elif hero.wears("cloak of protection"):
            tally.add("cloak of protection", 1)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return [(piece.name, piece.enchantment)] if piece.name == "ring of protection" else []

    def cancellation_parts(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        return piece.row.mc, int(piece.name == "cloak of protection")
