"""Volleys in FIQHack (dothrow.c, throw_obj)."""

from planner.rules.games.nethack_3_4 import volleys as nethack_3_4
from planner.rules.multishot import Shot
from planner.rules.working import RolledTally


class Multishot(nethack_3_4.Multishot):
    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        shots.add("an artifact launcher", shot.launched and bool(shot.launcher.artifact.name))
