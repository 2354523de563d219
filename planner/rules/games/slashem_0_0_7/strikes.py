"""Spells at a monster, and its HP, in SLASH'EM (zap.c, weffects, throwstorm and zhitm; mhitm.c, explmm)."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.affects import AffectRules
from planner.rules.arithmetic import banded
from planner.rules.damage import DICE, RESISTED
from planner.rules.games.nethack_3_4 import strikes as nethack_3_4
from planner.rules.games.shared.monster_hp import GEM_GOLEMS
from planner.rules.games.slashem_0_0_7.terms import CONTROL, DISCHARGE, HANG, TEMPEST
from planner.rules.hero import Hero
from planner.rules.monster_hp import HIT_DICE, MonsterHpRules, golems
from planner.rules.rolls import Roll, flat, rolled
from planner.rules.strike import HARMLESS, IMMUNE, CastAt, Hit, Strike, striking
from planner.rules.targets import Target

_BURN = ("straw golem", "paper golem", "wax golem")


class Damage(nethack_3_4.Damage):
    rays: tuple[str, ...] = ("magic missile", "cone of cold", "lightning", "acid stream", "poison blast")
    exploding = ()
    spheres: tuple[str, ...] = ("flame sphere", "freeze sphere")
    negative_dice: str | None = HANG

    def harm(self, cast: CastAt) -> Strike | None:
        if self.is_changed_by_sigils(cast):
            if cast.hero.has(TEMPEST):
                return self.tempest(cast)
            if cast.hero.has(DISCHARGE):
                return self.discharge(cast)
        if cast.name in self.spheres:
            return self.sphere(cast)
        if cast.name in ("healing", "extra healing"):
            return self.healing(cast)
        return super().harm(cast)

    def bonus(self, hero: Hero, spell: Spell) -> int:
        by_int = banded(hero.attribute("int"), ((3, -1), (10, 1), (14, 2), (19, 3)))
        return (min(by_int, 0) if hero.level < 5 else by_int) + min(hero.rank(spell.school), EXPERT) - 1

    def bonus_label(self, hero: Hero) -> str:
        return f"Int {hero.attribute('int')} and skill"

    def dice_by_level(self, cast: CastAt) -> int:
        return super().dice_by_level(cast) + self.bonus(cast.hero, cast.spell)

    def ray(self, cast: CastAt) -> Strike:
        if self.negative_dice and self.dice_by_level(cast) < 0:
            return Strike(fault=self.negative_dice)
        return super().ray(cast)

    def ray_damage(self, cast: CastAt) -> Roll:
        if cast.name == "fireball":  # A ray only under the sigil of discharge.
            roll = self.ray_dice(cast).plus("Fire hurts what resists cold", 7 if "cold" in cast.resists else 0)
            return self.with_bonus(cast, roll)
        return self.with_ray_bonus(cast, self.with_mirror(cast, self.with_chill(cast, self.ray_dice(cast))))

    def healing(self, cast: CastAt) -> Strike:
        if cast.monster.name != "Pestilence":
            return HARMLESS
        roll = rolled(DICE, 3, 4 if cast.name == "healing" else 8)
        return striking(Hit(roll, roll.halved(RESISTED, rounding_up=True), cast.resist_chance()))

    def sphere_enchantment(self, cast: CastAt) -> int:
        return 2 if cast.name == "freeze sphere" else 0

    def sphere_lands(self, cast: CastAt) -> float:
        return 1.0

    def sphere(self, cast: CastAt) -> Strike:
        if cast.monster.enchantment_needed > self.sphere_enchantment(cast):
            return IMMUNE
        burst = Hit(
            rolled("A sphere's burst", 4, 6),
            lands=self.sphere_lands(cast),
            counts=(max(cast.rank, 1),),
            plural="bursts",
        )
        if cast.name == "flame sphere" and cast.monster.name in _BURN:
            return striking(burst._replace(kills=1.0))
        return IMMUNE if self.element(cast) in cast.resists else striking(burst)

    def is_changed_by_sigils(self, cast: CastAt) -> bool:
        return cast.name == "fireball" or cast.name in self.rays

    def distance_matters(self, hero: Hero) -> bool:
        return not hero.has(CONTROL) if hero.has(TEMPEST) else hero.has(DISCHARGE)

    def tempest(self, cast: CastAt) -> Strike:
        hero = cast.hero
        each = self.with_bonus(cast, flat("XL / 4 + 1", hero.level // 4 + 1))
        reaches = 1.0 if hero.has(CONTROL) else 1 / 8 if cast.target.distance in (2, 3) else 1 / 16
        return self.blast(cast, each, (4, 6, 8) if hero.has(DISCHARGE) else (2, 3, 4), reaches)

    def discharge(self, cast: CastAt) -> Strike:
        each = self.with_bonus(cast, flat("XL / 2 + 1", cast.hero.level // 2 + 1))
        blasts, ray = self.blast(cast, each, (min(cast.target.distance, 3),)), self.discharged_ray(cast)
        hits = ray.hits + blasts.hits
        return Strike(hits) if hits and not ray.fault else ray

    def discharged_ray(self, cast: CastAt) -> Strike:
        return self.ray(cast)


class Affects(nethack_3_4.Affects):
    untameable_traits = (*AffectRules.untameable_traits, "untameable")
    turned_to_flesh = ("stone golem", "statue gargoyle")


class MonsterHp(MonsterHpRules):
    golem_hp = (
        golems(paper=36, straw=40, wax=40, plastic=60, rope=60, gold=80, leather=80, wood=100, flesh=120)
        | golems(glass=140, clay=150, stone=180, iron=240)
        | GEM_GOLEMS
        | {"Frankenstein's Monster": 400}
    )

    def rider(self, target: Target) -> Roll:
        return super().rider(target).plus("Its fixed part", 20)

    def by_level(self, hero: Hero, target: Target) -> Roll:
        extra = rolled("Extra HP a level", 1, 2).times("Times its level", target.level)
        return extra.plus_dice(HIT_DICE, target.level, 8)
