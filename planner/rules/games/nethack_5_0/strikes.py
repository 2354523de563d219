"""Spells at a monster, and its HP, in NetHack 5.0 (zap.c, zhitm and bhitm; spell.c, cast_chain_lightning)."""

from planner.rules.affects import AffectRules, only_if
from planner.rules.damage import DICE, RESISTED, DamageRules
from planner.rules.games.shared.monster_hp import NeverTheLowestRoll
from planner.rules.monster_hp import MonsterHpRules, golems
from planner.rules.rolls import Roll, rolled
from planner.rules.strike import IMMUNE, Affect, CastAt, Hit, Strike, striking


class Damage(DamageRules):
    def harm(self, cast: CastAt) -> Strike | None:
        if cast.name != "chain lightning":
            return super().harm(cast)
        if "shock" in cast.resists:
            return IMMUNE
        roll = self.with_mirror(cast, self.with_bonus(cast, rolled(DICE, 2, 6)))
        return striking(Hit(roll, roll.halved(RESISTED), cast.resist_chance()))

    def ray_damage(self, cast: CastAt) -> Roll:
        return self.with_mirror(cast, self.with_chill(cast, self.with_ray_bonus(cast, self.ray_dice(cast))))


class Affects(AffectRules):
    def affect_of(self, cast: CastAt) -> Affect | None:
        if cast.name == "knock":
            return only_if(cast.monster.size in ("tiny", "small"), Affect("is thrown back and stunned"))
        return super().affect_of(cast)


class MonsterHp(NeverTheLowestRoll):
    golem_hp = MonsterHpRules.golem_hp | golems(gold=60, clay=70, glass=80, stone=100, iron=120)
