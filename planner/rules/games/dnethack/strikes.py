"""Spells at a monster, and its HP, in dNetHack (zap.c, zapdamage, zhit and bhitm; explode.c, do_explode)."""

from planner.rules.affects import NOT_RESISTED, TAMED, unless_resisted
from planner.rules.damage import DICE, OPPOSITES
from planner.rules.games.dnethack.effects import skill_number
from planner.rules.games.dnethack.spirits import casting_stat
from planner.rules.games.nethack_3_4 import strikes as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.monster_hp import HIT_DICE, LEVEL_0, MonsterHpRules
from planner.rules.rolls import Roll, RollStep, flat, rolled
from planner.rules.strike import Affect, CastAt, Strike, striking
from planner.rules.targets import Immunity, Target

_SIZES = {"large": 3, "huge": 4, "gigantic": 7}  # In halves of a medium monster's share of a blast.


def _is_weak(cast: CastAt, element: str | None) -> bool:
    return OPPOSITES.get(element or "") in cast.resists or f"weak to {element}" in cast.traits


class Damage(nethack_3_4.Damage):
    rays = ("magic missile", "cone of cold", "lightning bolt")
    exploding = ()
    least_fireball_dice = 6

    def harm(self, cast: CastAt) -> Strike | None:
        match cast.name:
            case "fireball":
                return self.stopped_ray(cast) or self.fireball(cast)
            case "acid splash":
                return self.blast(cast, self.zapped(cast, self.dice_by_level(cast)))
            case "poison spray":
                return self.stopped_ray(cast) or self.death_ray(cast)
            case "fire storm" | "blizzard" | "lightning storm":
                return self.storm(cast)
        return super().harm(cast)

    def bonus_attribute(self, hero: Hero) -> str:
        return casting_stat(hero)

    def boosted(self, hero: Hero, roll: Roll) -> Roll:
        """For a hero whose spells are stronger by nature."""
        return roll

    def zapped(self, cast: CastAt, count: int) -> Roll:
        return self.boosted(cast.hero, self.with_bonus(cast, rolled(DICE, count, 6)).at_least(1))

    def ray_damage(self, cast: CastAt) -> Roll:
        return self.zapped(cast, self.dice_by_level(cast))

    def after_ray(self, cast: CastAt, roll: Roll) -> Roll:
        roll, element = roll.at_least(1), self.element(cast)
        if not _is_weak(cast, element):
            return roll
        if element == "cold":
            return roll.times("Half as much again, as it is weak to cold", 3, 2)
        return roll.times(f"Doubled, as it is weak to {element}", 2)

    def unresisted_blast(self, cast: CastAt, roll: Roll) -> Roll:
        size = cast.monster.size
        return roll.times(f"More of the blast hits a {size} monster", _SIZES.get(size, 2), 2)

    def after_blast(self, cast: CastAt, roll: Roll) -> Roll:
        element = self.element(cast)
        return roll.times(f"Doubled, as it is weak to {element}", 2) if _is_weak(cast, element) else roll

    def fireball(self, cast: CastAt) -> Strike:
        """One that misses flies on, and bursts too far off to reach the monster."""
        roll = self.zapped(cast, max(self.least_fireball_dice, 3 * self.dice_by_level(cast) // 2))
        return striking(self.blast(cast, roll).hits[0]._replace(lands=self.ray_lands(cast), is_ray=True))

    def storm(self, cast: CastAt) -> Strike:
        hero = cast.hero
        skill = hero.rules.effects.skill_with_gifts(hero, cast.spell)

        def each(roll: Roll) -> Roll:
            return self.boosted(hero, self.with_bonus(cast, roll.plus_dice("XL", 1, hero.level)))

        if cast.name == "fire storm":
            return self.blast(cast, each(rolled(DICE, 4, 8)), tuple(max(count, skill - 2) for count in (2, 3, 4)))
        if cast.name == "lightning storm":
            counts = tuple(max(count, skill) for count in (3, 4, 5, 6))
            return self.blast(cast, each(rolled(DICE, 6, 8)), counts, lands=19 / 39)
        sure = max(skill - 2, 0)
        roll = rolled(DICE, 12 - sure, 8).plus("Skill and XL / 2", 6 * sure + hero.level // 2)
        return self.blast(cast, each(roll))

    def beam_damage(self, cast: CastAt, roll: Roll) -> Roll:
        before_dr = self.with_bonus(cast, self.boosted(cast.hero, roll))
        return before_dr.plus("Its damage reduction", -cast.monster.spell_dr).at_least(0)

    def force_bolt(self, cast: CastAt) -> Strike:
        skill = skill_number(cast.hero, cast.spell)
        return striking(self.beam(cast, rolled(DICE, skill + 1, 12), self.bolt_lands(cast, 10 + 2 * skill)))

    def levels_drained(self, hero: Hero) -> int:
        return 1

    def drain_life(self, cast: CastAt) -> Strike:
        dice = rolled(DICE, 1, 8)
        label = "The same again, less its damage reduction"
        twice = RollStep(label, times=2, plus=-cast.monster.spell_dr, never_lowers=True)
        full = self.with_bonus(cast, self.boosted(cast.hero, dice)).then(twice)
        kills = 1.0 if cast.level < self.levels_drained(cast.hero) else 0.0
        return striking(self.beam(cast, dice)._replace(full=full, kills=kills))


class Affects(nethack_3_4.Affects):
    def affect_of(self, cast: CastAt) -> Affect | None:
        if cast.name == "pacify monster":
            return unless_resisted(cast, "turns peaceful", is_immune="untamable" in cast.traits)
        return super().affect_of(cast)

    def is_fearless(self, cast: CastAt) -> bool:
        return "mindless" in cast.traits

    def cancelling_result(self, cast: CastAt) -> str:
        return "is destroyed" if cast.monster.name == "spell golem" else super().cancelling_result(cast)

    def can_tame_demons(self, hero: Hero) -> bool:
        return False

    def charm_rolls(self, cast: CastAt) -> int:
        return skill_number(cast.hero, cast.spell) - 1

    def charm(self, cast: CastAt) -> Affect:
        """read.c, maybe_tame; dog.c, tamedog_core."""
        if "untamable" in cast.traits or ("demon" in cast.traits and not self.can_tame_demons(cast.hero)):
            return Affect(TAMED, immunity=Immunity.IMMUNE)
        rolls = max(self.charm_rolls(cast), 1)
        label = NOT_RESISTED if rolls == 1 else f"It fails one of its {rolls} rolls to resist"
        return Affect(TAMED, ((label, 1 - cast.resist_chance() ** rolls),))

    def resists_polymorph(self, cast: CastAt) -> bool:
        return "polymorph" in cast.resists or super().resists_polymorph(cast)


class MonsterHp(MonsterHpRules):
    def roll(self, hero: Hero, target: Target) -> Roll:
        """makemon.c, makemon_set_hp."""
        monster, level = target.monster, target.level
        half = monster.hit_die // 2
        if monster.fixed_hp is not None:
            return flat("Its HP is fixed", monster.fixed_hp)
        if "rider" in monster.traits:
            return self.rider(target)
        if "unique" in monster.traits or "full hp" in monster.traits:
            return flat("The most that its hit dice can give", monster.hit_die * monster.level).at_least(4)
        if not level:
            return rolled(LEVEL_0, 1, max(half, 1))
        if "adult dragon" in monster.traits:
            return rolled(HIT_DICE, level, half).plus(f"A dragon has {half} more for each level", level * half)
        return rolled(HIT_DICE, level, monster.hit_die)
