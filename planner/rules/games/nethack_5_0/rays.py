"""The targets of spells in NetHack 5.0 (zap.c, resist)."""

from planner.rules.targets import LeftOut, TargetRules

ERINYS = LeftOut("it grows stronger once you abuse your alignment", ("erinys",), changes_hp=True)


class Targets(TargetRules):
    left_out = (*TargetRules.left_out, ERINYS)
