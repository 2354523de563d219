"""A monster as the target of a spell or a wand, and its roll to resist (zap.c, resist)."""

from typing import NamedTuple

from planner.catalog.records import Monster
from planner.character.plan import ChosenMonster
from planner.rules.chance import Distribution, certain
from planner.rules.hero import Hero


class Target(NamedTuple):
    monster: Monster
    level: int
    race: str | None = None


class TargetRules:
    def usual_level(self, monster: Monster) -> int:
        """A table level above 49 is a code for hit points (makemon.c, adj_lev)."""
        return monster.level if monster.level < 50 else (monster.level - 6) // 2

    def usual(self, monster: Monster) -> Target:
        return Target(monster, self.usual_level(monster), monster.race_if())

    def chosen(self, hero: Hero, choice: ChosenMonster) -> Target:
        monster = hero.catalog.monsters[choice.monster]
        level = self.usual_level(monster) if choice.level is None else choice.level
        return Target(monster, level, monster.race_if(choice.race))

    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr

    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        """The level that the hero's spells set against the target's. A wand has its own."""
        return certain(hero.level)

    def defence_level(self, hero: Hero, target: Target) -> int:
        if target.level < 1:
            return hero.level if target.monster.rank == "player" else 1
        return min(target.level, 50)

    def resist_chance(self, hero: Hero, target: Target, attack_level: Distribution[int]) -> float:
        """It resists if a roll below 100 + attack level − defence level is under its MR."""
        mr = self.magic_resistance(target)
        if not mr:
            return 0.0
        against = 100 - self.defence_level(hero, target)
        return min(sum(p * min(mr / (against + level), 1) for level, p in attack_level), 1.0)
