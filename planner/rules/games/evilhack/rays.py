"""Rays and their targets in EvilHack."""

from planner.rules.games.shared.rays import LevelAidsAim
from planner.rules.targets import Target, TargetRules


class Rays(LevelAidsAim):
    skill_bonuses = (-4, 0, 4, 6)


class Targets(TargetRules):
    def magic_resistance(self, target: Target) -> int:
        monster = target.monster
        return min(monster.mr + 20 * monster.mc, 100)
