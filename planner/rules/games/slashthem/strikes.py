"""Spells at a monster, and its HP, in SlashTHEM (zap.c, resist, bhitm and zhitm; mhitm.c, mdamagem)."""

from planner.rules.affects import FLEES
from planner.rules.arithmetic import banded
from planner.rules.damage import DICE
from planner.rules.games.slashem_0_0_7 import strikes as slashem
from planner.rules.rolls import Roll, flat, rolled
from planner.rules.strike import IMMUNE, Affect, CastAt, Strike, striking
from planner.rules.targets import Target

_FAULTY_DICE = "With −1 dice the game prints an error, and rolls a 1"


class Damage(slashem.Damage):
    rays = (*slashem.Damage.rays, "solar beam")
    spheres = (*slashem.Damage.spheres, "shocking sphere", "acid sphere")
    negative_dice = None

    def ray_resist_chance(self, cast: CastAt) -> float:
        return cast.resist_chance(0)

    def blast_resist_chance(self, cast: CastAt) -> float:
        return cast.resist_chance(0)

    def ray_dice(self, cast: CastAt) -> Roll:
        count = self.dice_by_level(cast)
        if count < 0:
            return flat(_FAULTY_DICE, 1)
        return rolled(DICE, count, 8) if cast.name == "solar beam" else super().ray_dice(cast)

    def with_chill(self, cast: CastAt, roll: Roll) -> Roll:
        if self.dice_by_level(cast) < 0 and cast.name == "cone of cold" and "fire" in cast.resists:
            return roll.plus(_FAULTY_DICE, 1)
        return super().with_chill(cast, roll)

    def force_bolt(self, cast: CastAt) -> Strike:
        level = cast.hero.level
        lands = sum(self.bolt_lands(cast, 10 + roll) for roll in range(1, level + 1)) / level
        return striking(self.beam(cast, rolled(DICE, 2, 12).plus_dice("XL", 1, level), lands))

    def sphere_enchantment(self, cast: CastAt) -> int:
        return max(super().sphere_enchantment(cast), (0, 0, 2, 4)[cast.rank])

    def sphere_lands(self, cast: CastAt) -> float:
        cancellation = banded(cast.monster.mr, ((0, 0), (49, 1), (69, 2), (99, 3)))
        return 1.0 if cast.name == "acid sphere" else 1 - 49 * cancellation / 150

    def sphere(self, cast: CastAt) -> Strike:
        return IMMUNE if cast.monster.name == "disintegrator" else super().sphere(cast)

    def is_changed_by_sigils(self, cast: CastAt) -> bool:
        return cast.name == "finger of death" or super().is_changed_by_sigils(cast)

    def blast_element(self, cast: CastAt) -> str | None:
        return "disintegration" if cast.name == "finger of death" else super().blast_element(cast)

    def discharged_ray(self, cast: CastAt) -> Strike:
        if cast.name == "finger of death":
            return self.stopped_ray(cast) or self.death_ray(cast)
        return super().discharged_ray(cast)


class Affects(slashem.Affects):
    def affect_of(self, cast: CastAt) -> Affect | None:
        """For detect foot: pray.c, turn_allmonsters."""
        return Affect(FLEES) if cast.name == "detect foot" else super().affect_of(cast)

    def is_untameable(self, cast: CastAt) -> bool:
        return (cast.hero.role == "Knight" and cast.monster.symbol == "D") or super().is_untameable(cast)


class MonsterHp(slashem.MonsterHp):
    golem_hp = slashem.MonsterHp.golem_hp | {"mist golem": 30, "Lightningrod": 30}

    def fixed(self, target: Target) -> int:
        return 5 * (target.monster.level - 6)
