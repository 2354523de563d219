"""Gear, attributes, AC and MC in UnNetHack (do_wear.c, find_ac; mhitu.c, magic_negation)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.rules.games.nethack_3_4 import body as nethack_3_4
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Gear(GearRules):
    reads_alternate = True


class Armour(nethack_3_4.Armour):
    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        if hero.role == "Monk" and hero.has("confused") and not hero.suit:
            tally.add("a confused Monk with no suit", -1)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["suit"] if hero.role == "Monk" and piece.slot == Slot.SUIT else []
