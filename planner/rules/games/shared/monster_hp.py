"""Monsters' HP in several unrelated games (makemon.c, newmonhp)."""

from planner.rules.hero import Hero
from planner.rules.monster_hp import RIDER, MonsterHpRules, golems
from planner.rules.rolls import Roll, rolled
from planner.rules.targets import Target

GEM_GOLEMS = golems(ruby=250, diamond=270, sapphire=280, steel=290, crystal=300)
_DICE_BY_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gigantic": 15}


def _above_lowest(roll: Roll) -> Roll:
    return roll.at_least(roll.chances.span()[0] + 1)


class NeverTheLowestRoll(MonsterHpRules):
    def rider(self, target: Target) -> Roll:
        return _above_lowest(super().rider(target))

    def ordinary(self, hero: Hero, target: Target) -> Roll:
        return _above_lowest(super().ordinary(hero, target))


class DiceBySize(MonsterHpRules):
    def rider(self, target: Target) -> Roll:
        return rolled(RIDER, 8, 8).plus("Its fixed part", 100)

    def dragon(self, hero: Hero, target: Target) -> Roll:
        return self.ordinary(hero, target)

    def by_level(self, hero: Hero, target: Target) -> Roll:
        if "leader" in hero.rules.targets.traits(hero, target):
            return rolled("A quest leader's HP", 1, 30).plus("Its fixed part", 135)
        return super().by_level(hero, target)

    def hit_die(self, target: Target) -> tuple[int, ...]:
        return (_DICE_BY_SIZE[target.monster.size],)

    def level_die(self, target: Target) -> tuple[int, ...]:
        return (8,)
