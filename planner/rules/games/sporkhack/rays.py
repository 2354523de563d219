"""Rays and their targets in SporkHack."""

from planner.rules.games.shared.rays import LevelAidsAim


class Rays(LevelAidsAim):
    skill_bonuses = (-4, 0, 4, 8)
