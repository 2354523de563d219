"""Spells at a monster, and its HP, in SporkHack (zap.c, weffects and zhitm; mon.c, damage_mon; makemon.c)."""

from planner.character.scales import EXPERT
from planner.rules.games.nethack_3_4 import strikes as nethack_3_4
from planner.rules.games.shared.monster_hp import DiceBySize
from planner.rules.monster_hp import MonsterHpRules, golems
from planner.rules.rolls import Roll
from planner.rules.strike import CastAt


def _if_vulnerable(cast: CastAt, roll: Roll, element: str | None) -> Roll:
    weakness = f"vulnerable to {element}"
    return roll.times(f"Half as much again, as it is {weakness}", 3, 2) if weakness in cast.traits else roll


class Damage(nethack_3_4.Damage):
    def with_mirror(self, cast: CastAt, roll: Roll) -> Roll:
        return roll

    def dice_by_level(self, cast: CastAt) -> int:
        if cast.name == "magic missile":
            return cast.hero.level // (3 if cast.rank >= EXPERT else 4) + 1
        return super().dice_by_level(cast)

    def after_ray(self, cast: CastAt, roll: Roll) -> Roll:
        """The game looks up the wrong element for the ray of cold."""
        return _if_vulnerable(cast, roll, "fire") if cast.name == "cone of cold" else roll

    def after_blast(self, cast: CastAt, roll: Roll) -> Roll:
        return _if_vulnerable(cast, super().after_blast(cast, roll), self.element(cast))


class Affects(nethack_3_4.Affects):
    def is_untameable(self, cast: CastAt) -> bool:
        return (cast.hero.role == "Knight" and "dragon" in cast.traits) or super().is_untameable(cast)


class MonsterHp(DiceBySize):
    golem_hp = MonsterHpRules.golem_hp | golems(wood=60, clay=60, glass=80, stone=150, iron=150)
