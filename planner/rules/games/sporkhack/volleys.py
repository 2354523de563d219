"""Volleys in SporkHack (dothrow.c, throw_obj)."""

from planner.rules.games.nethack_3_4 import volleys as nethack_3_4
from planner.rules.games.shared.volleys import CavemanSlings


class Multishot(CavemanSlings, nethack_3_4.Multishot):
    pass
