"""The targets of spells in Fourk."""

from planner.rules.targets import THIEVES, TargetRules


class Targets(TargetRules):
    left_out = (*TargetRules.left_out, THIEVES)
