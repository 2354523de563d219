"""What the hand can hold in Fourk and FIQHack (wield.c, will_weld)."""

from planner.catalog.names import fold
from planner.catalog.records import WeaponKind
from planner.rules.games.shared.body import StaffLeavesHandFree
from planner.rules.gear import CHAINS
from planner.rules.piece import Piece


class Gear(StaffLeavesHandFree):
    def can_weld(self, held: Piece) -> bool:
        return super().can_weld(held) and held.weapon.kind != WeaponKind.AMMO and fold(held.name) not in CHAINS
