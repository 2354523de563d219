"""Spells at a monster, and its HP, in xNetHack (zap.c, zhitm; makemon.c, newmonhp and hd_size)."""

from planner.rules.games.nethack_5_0 import strikes as nethack_5_0
from planner.rules.hero import Hero
from planner.rules.monster_hp import RIDER
from planner.rules.rolls import Roll, rolled
from planner.rules.strike import CastAt
from planner.rules.targets import Target

_DICE_BY_SIZE = {"tiny": 5, "small": 7, "medium": 8, "large": 10, "huge": 14, "gigantic": 18}


class Damage(nethack_5_0.Damage):
    def is_immune_to_ray(self, cast: CastAt) -> bool:
        return cast.name != "magic missile" and super().is_immune_to_ray(cast)

    def with_ray_bonus(self, cast: CastAt, roll: Roll) -> Roll:
        roll = super().with_ray_bonus(cast, roll)
        is_halved = cast.name == "magic missile" and "magic" in cast.resists
        return roll.halved("It has magic resistance", rounding_up=True) if is_halved else roll


class MonsterHp(nethack_5_0.MonsterHp):
    def rider(self, target: Target) -> Roll:
        return rolled(RIDER, 8, 8).plus("Its fixed part", 40)

    def dragon(self, hero: Hero, target: Target) -> Roll:
        return self.ordinary(hero, target)

    def hit_die(self, target: Target) -> tuple[int, ...]:
        return (_DICE_BY_SIZE[target.monster.size],)

    def of_dragon_level(self, target: Target) -> Roll:
        return self.of_ordinary_level(target)
