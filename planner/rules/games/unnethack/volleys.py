"""Volleys in UnNetHack (dothrow.c, throw_obj)."""

from planner.rules.games.shared.volleys import LONGBOW, HeavyCrossbow
from planner.rules.multishot import Shot, Throw
from planner.rules.working import RolledTally


class Multishot(HeavyCrossbow):
    def why_unfit(self, throw: Throw) -> str | None:
        return None if throw.is_ammo and throw.skill != "sling" else super().why_unfit(throw)

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        shots.add(LONGBOW, shot.skill == "bow" and shot.launcher.artifact.name == LONGBOW)
        self.slow_crossbow(shot, shots)

    def roll(self, shot: Shot, shots: RolledTally) -> None:
        super().roll(shot, shots)
        shots.roll("the game rolls again, from 1 up to its first roll")
