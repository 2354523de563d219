"""Max Pw and HP by level in NetHack 3.4.3 (exper.c, pluslvl)."""

from planner.rules.growth import GrowthRules


class Growth(GrowthRules):
    least_pw = 0
