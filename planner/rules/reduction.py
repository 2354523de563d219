"""Damage reduction (DR), which NetHack does not have. The rule is in games/dnethack/reduction.py."""

from collections.abc import Hashable

from planner.catalog.errors import InputError
from planner.catalog.records import Monster
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import SILENT, Working

BODY_PARTS = ("head", "upper body", "lower body", "hands", "feet")


class ReductionRules:
    exists = False

    def by_part(self, hero: Hero, attacker: Monster | None = None, working: Working = SILENT) -> dict[str, int]:
        raise InputError("This game has no damage reduction.")

    def shown(self, hero: Hero, working: Working = SILENT) -> int:
        """The status line's figure."""
        return 0

    # What the outfit search needs to know of these rules. See advice/outfits/parts.py.

    def given(self, hero: Hero, piece: Piece) -> tuple[int, ...]:
        """What a worn piece adds to the armour of each of BODY_PARTS."""
        return ()

    def attributes_read(self, hero: Hero) -> set[str]:
        return set()

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        """What else of this piece the figure reads."""
        return []
