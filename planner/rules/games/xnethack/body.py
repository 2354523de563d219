"""Gear, AC and MC in xNetHack (worn.c, armor_bonus; do_wear.c, find_ac; mkobj.c, weight)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.character.scales import SKILL_LEVELS, SKILLED
from planner.rules.games.nethack_5_0 import body as nethack_5_0
from planner.rules.games.shared.body import MaterialArmour, StaffLeavesHandFree
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

WAND_OF_NOTHING = "wand of nothing"


class Gear(StaffLeavesHandFree):
    item_keys = ("material", "scales")
    tools = (WAND_OF_NOTHING,)

    def worn_weight(self, weight: int) -> int:
        return (3 * weight + 3) // 4


class Armour(MaterialArmour, nethack_5_0.Armour):
    def points(self, hero: Hero, piece: Piece) -> int:
        return super().points(hero, piece) + (3 if piece.item.scales and piece.slot == Slot.SUIT else 0)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        if not hero.suit and not hero.shield:
            skill, rank, points = self._unarmed(hero)
            tally.add(f"{SKILL_LEVELS[rank].title()} in {skill}, with no suit or shield", -points)

    def _unarmed(self, hero: Hero) -> tuple[str, int, int]:
        """The hero's skill at fighting unarmed, its rank, and the points of AC that it gives."""
        is_martial = hero.role in ("Monk", "Samurai")
        # The game has one skill, which it calls by two names.
        rank = max(map(hero.rank, ("martial arts", "bare handed combat", "bare-handed combat")))
        points = rank - 1 + is_martial if rank >= SKILLED else 0
        return "martial arts" if is_martial else "bare handed combat", rank, points

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["suit or shield"] if piece.slot in (Slot.SUIT, Slot.SHIELD) and self._unarmed(hero)[2] else []
