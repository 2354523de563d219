"""Rays and their targets in several unrelated games (zap.c, zap_hit and spell_hit_bonus)."""

from planner.rules.hero import Hero
from planner.rules.rays import RayRules
from planner.rules.working import Tally


class LevelAidsAim(RayRules):
    hit_base = 0

    def adjust_to_hit(self, hero: Hero, tally: Tally) -> None:
        tally.add("your XL, up to 15", min(hero.level, 15))


class DexterityAimsWands(RayRules):
    def wand_to_hit(self, hero: Hero) -> int:
        return max(hero.attribute("dex") - 17, 0)
