"""Pw and HP regeneration in SpliceHack (allmain.c, regen_hp; weapon.c, role_powregen)."""

from planner.rules.chance import Distribution, certain
from planner.rules.recovery import RecoveryRules


class Recovery(RecoveryRules):
    pw_paces = {"Wizard": 2, "Archeologist": 3, "Monk": 3, "Priest": 3, "Tourist": 3}

    def seasoned_gain(self, level: int, con: int) -> Distribution[int]:
        return certain(1)
