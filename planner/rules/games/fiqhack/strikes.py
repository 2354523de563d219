"""Spells at a monster, and its HP, in FIQHack (zap.c, zap_hit_mon and bhitm; exper.c, initialize_mon_hp)."""

from planner.character.scales import EXPERT
from planner.rules.affects import CANCELLED, SLOWED
from planner.rules.damage import OPPOSITES, RESISTED
from planner.rules.games.nethack_4 import strikes as nethack_4
from planner.rules.hero import Hero
from planner.rules.monster_hp import ONE_LEVEL, MonsterHpRules
from planner.rules.rolls import ZERO, Roll, flat, rolled
from planner.rules.strike import Affect, CastAt, Hit, Strike, striking
from planner.rules.targets import Immunity, Target

# The levels from which the monk resists these in part (prop.c, prop_from_experience).
_MONKS_RESISTANCES = {"fire": 11, "cold": 13}
_EXPLOSION_LEVEL = 10  # Set against the monster's in the roll to resist, in place of XL.


def _gain(level: int, growth: int) -> int:
    """attrib.c, get_advmod."""
    percent = growth * (150 if level < 10 else 100 if level < 20 else 50)
    return level * percent // 100 - (level - 1) * percent // 100


def _resists_in_part(cast: CastAt, element: str | None) -> bool:
    return cast.monster.name == "monk" and element in _MONKS_RESISTANCES and cast.level >= _MONKS_RESISTANCES[element]


def _about_half(label: str, roll: Roll) -> Roll:
    return roll.halved(label).plus("And then", 1)


class Damage(nethack_4.Damage):
    def dice_by_level(self, cast: CastAt) -> int:
        if cast.name == "magic missile" and cast.spell.school in cast.hero.caps:
            return cast.hero.level // (5 - cast.rank) + 1
        return super().dice_by_level(cast)

    def is_reflected(self, cast: CastAt) -> bool:
        return not (cast.name == "magic missile" and cast.is_skilled) and super().is_reflected(cast)

    def is_immune_to_ray(self, cast: CastAt) -> bool:
        return not (cast.name == "magic missile" and cast.rank >= EXPERT) and super().is_immune_to_ray(cast)

    def ray_dice(self, cast: CastAt) -> Roll:
        roll = super().ray_dice(cast)
        return _about_half("It is magic resistant", roll) if self.element(cast) in cast.resists else roll

    def with_chill(self, cast: CastAt, roll: Roll) -> Roll:
        if cast.name != "cone of cold" or _resists_in_part(cast, "cold"):
            return roll
        if _resists_in_part(cast, "fire"):
            return roll.plus_dice("Cold hurts what resists fire", self.dice_by_level(cast), 3)
        return super().with_chill(cast, roll)

    def after_ray(self, cast: CastAt, roll: Roll) -> Roll:
        return roll.halved("It resists cold in part") if _resists_in_part(cast, self.element(cast)) else roll

    def blast_resist_chance(self, cast: CastAt) -> float:
        return 1.0 if _resists_in_part(cast, self.element(cast)) else cast.resist_chance(_EXPLOSION_LEVEL)

    def after_blast(self, cast: CastAt, roll: Roll) -> Roll:
        opposite = OPPOSITES.get(self.element(cast) or "")
        if opposite not in cast.resists and _resists_in_part(cast, opposite):
            return roll.times(f"Doubled, as it resists {opposite}", 2)
        return super().after_blast(cast, roll)

    def force_bolt(self, cast: CastAt) -> Strike:
        hit = super().force_bolt(cast).hits[0]
        return striking(hit._replace(resisted=_about_half(RESISTED, hit.full)))

    def drain_life(self, cast: CastAt) -> Strike:
        """exper.c, mlosexp."""
        roll = flat(ONE_LEVEL, _gain(cast.level, cast.monster.growth[1])) if cast.level else ZERO
        hit = Hit(roll, ZERO, cast.resist_chance(), kills=0.0 if cast.level else 1.0)
        return Strike((hit,), spares_last_hp=True)


class Affects(nethack_4.Affects):
    def slow(self, cast: CastAt) -> Affect:
        """mondata.c, resists_slow."""
        return Affect(SLOWED, (("Its free action fails", 1 / 3),) if "free action" in cast.traits else ())

    def cancel(self, cast: CastAt) -> Affect:
        resists = 1.0 if "magic" in cast.resists else cast.resist_chance()
        overcome = (0, 1 / 5, 1 / 3, 1 / 2)[cast.rank]
        if resists == 1 and not overcome:
            return Affect(CANCELLED, immunity=Immunity.IMMUNE)
        test = ("It does not resist, or your skill overcomes that", 1 - resists * (1 - overcome))
        return Affect(self.cancelling_result(cast), (test,))


class MonsterHp(MonsterHpRules):
    def roll(self, hero: Hero, target: Target) -> Roll:
        monster = target.monster
        if "golem" in monster.traits or monster.level > 49:
            return super().roll(hero, target)
        start, growth = monster.growth
        usual = start + sum(_gain(level, growth) for level in range(1, target.level)) if target.level else start // 2
        roll = rolled(f"Up to half of the {usual} HP that its levels give", 1, max(usual // 2, 1))
        return roll.plus("Three quarters of them", usual - usual // 4).at_least(4)
