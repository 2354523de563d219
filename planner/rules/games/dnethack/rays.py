"""Rays and their targets in dNetHack (zap.c, zap_hit and resist)."""

from planner.catalog.records import Monster, Spell
from planner.rules.arithmetic import clamp
from planner.rules.chance import Distribution, certain, die
from planner.rules.hero import Hero
from planner.rules.rays import RayRules
from planner.rules.targets import PESTILENCE, Target, TargetRules


def with_luck(hero: Hero, power: int) -> Distribution[int]:
    luck = hero.build.luck
    if not luck:
        return certain(power)
    return die(abs(luck)).map(lambda roll: power + roll // 2 * (1 if luck > 0 else -1))


class Rays(RayRules):
    skill_bonuses = (-4, 0, 2, 5)
    rolled_below_ac = -10


class Targets(TargetRules):
    left_out = (PESTILENCE,)

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        monster = target.monster
        if not {"strike", spell.name}.isdisjoint(monster.left_out) if spell else "monster-hp" in monster.left_out:
            return "the game has rules of its own for this monster"
        if spell and spell.name == "fireball" and monster.reflects:
            return "a reflected fireball bursts on its way back, and may still catch it"
        return super().not_exact(hero, target, spell)

    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        return with_luck(hero, hero.level + hero.attribute("cha") - 11)

    def usual_level(self, monster: Monster) -> int:
        return monster.level

    def defence_level(self, hero: Hero, target: Target) -> int:
        return clamp(target.level, 1, 50)
