"""Max Pw and HP by level in SpliceHack (exper.c, pluslvl and enermod)."""

from planner.rules.growth import GrowthRules


class Growth(GrowthRules):
    pw_factors = GrowthRules.pw_factors | {"Cartomancer": (2, 1)}
