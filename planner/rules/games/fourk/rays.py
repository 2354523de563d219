"""The targets of spells in Fourk (zap.c, resist)."""

from planner.rules.targets import THIEVES, TargetRules


class Targets(TargetRules):
    left_out = (*TargetRules.left_out, THIEVES)
