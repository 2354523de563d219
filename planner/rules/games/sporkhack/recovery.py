"""Pw regeneration in SporkHack (allmain.c, moveloop)."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules


class Recovery(RecoveryRules):
    def burden_stops_pw(self, hero: Hero) -> bool:
        return True

    def energetic_interval(self, hero: Hero) -> int:
        return max((25 - hero.level) * 2 // 6 if hero.role == "Wizard" else (30 - hero.level) * 3 // 6, 1)
