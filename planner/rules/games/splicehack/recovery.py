"""Pw and HP regeneration in SpliceHack."""

from planner.rules.recovery import RecoveryRules


class Recovery(RecoveryRules):
    pw_paces = {"Wizard": 2, "Archeologist": 3, "Monk": 3, "Priest": 3, "Tourist": 3}
