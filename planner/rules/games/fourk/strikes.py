"""Spells at a monster, and its HP, in Fourk (mon.c, newcham; makemon.c, makemon)."""

from planner.rules.games.nethack_4 import strikes as nethack_4
from planner.rules.hero import Hero
from planner.rules.monster_hp import RIDER, MonsterHpRules
from planner.rules.rolls import Roll, rolled
from planner.rules.targets import Target


def _between(label: str, least: int, most: int) -> Roll:
    return rolled(label, 1, most - least + 1).plus("Its fixed part", least - 1)


class Affects(nethack_4.Affects):
    keep_form_traits = ("rider",)


class MonsterHp(MonsterHpRules):
    def rider(self, target: Target) -> Roll:
        return _between(RIDER, 30, 60)

    def dragon(self, hero: Hero, target: Target) -> Roll:
        return _between("A dragon has 6 to 7 HP a level", 6 * target.level, 7 * target.level)

    def by_level(self, hero: Hero, target: Target) -> Roll:
        return _between("It has 3 to 6 HP a level", 3 * target.level, 6 * target.level)
