"""Blows on the hero, and the protection spell, in NetHack 3.4.3 (mhitu.c, hitmu; spell.c, cast_protection)."""

from planner.rules.arithmetic import div
from planner.rules.blows import BlowRules
from planner.rules.hits import HitRules
from planner.rules.protection import ProtectionRules


class Protection(ProtectionRules):
    def tens_of_ac(self, ac_without: int, points: int) -> int:
        """The spell's own points count twice, through a slip of sign."""
        return div(10 - ac_without + 2 * points, 10)


class Blows(BlowRules):
    ward_per_mc = 49 / 150


class Hits(HitRules):
    brain_costs_twice = True
    half_damage_eases_poison = True
