"""Rays and their targets in SporkHack (zap.c, zap_hit, spell_hit_bonus and resist)."""

from planner.rules.games.shared.rays import LevelAidsAim
from planner.rules.targets import THIEVES, Target, TargetRules


class Rays(LevelAidsAim):
    skill_bonuses = (-4, 0, 4, 8)


class Targets(TargetRules):
    left_out = (*TargetRules.left_out, THIEVES._replace(changes_hp=True))

    def ac(self, target: Target) -> int:
        return target.monster.ac - min((target.level // 2) ** 2 // 5, 12)
