"""Rays and their targets in dNetHack (zap.c, zap_hit and resist)."""

from planner.catalog.records import Monster
from planner.rules.arithmetic import clamp
from planner.rules.chance import Distribution, certain, die
from planner.rules.hero import Hero
from planner.rules.rays import RayRules
from planner.rules.targets import Target, TargetRules


def with_luck(hero: Hero, power: int) -> Distribution[int]:
    luck = hero.build.luck
    if not luck:
        return certain(power)
    return die(abs(luck)).map(lambda roll: power + roll // 2 * (1 if luck > 0 else -1))


class Rays(RayRules):
    skill_bonuses = (-4, 0, 2, 5)
    rolled_below_ac = -10


class Targets(TargetRules):
    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        return with_luck(hero, hero.level + hero.attribute("cha") - 11)

    def usual_level(self, monster: Monster) -> int:
        return monster.level

    def defence_level(self, hero: Hero, target: Target) -> int:
        return clamp(target.level, 1, 50)
