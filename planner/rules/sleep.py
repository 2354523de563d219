"""The sleep ray, from the spell or the wand (zap.c, zhitm; mhitm.c, sleep_monst)."""

from functools import lru_cache

from msgspec import Struct

from planner.catalog.errors import InputError
from planner.rules.chance import Distribution, certain, dice
from planner.rules.hero import Hero
from planner.rules.rays import Source
from planner.rules.targets import Immunity, Target
from planner.rules.working import SILENT, Tally, Working

LONGEST = 127
# Stands for ordinary sleep, which has no time limit.
UNTIL_WOKEN = 1_000_000
WAKES_ON_ATTACK = 0.1


class Ray(Struct, frozen=True):
    """All that a ray takes from the hero, worked out once for any number of targets."""

    hero: Hero
    attack_level: Distribution[int]  # Against the target's MR.
    turns: Distribution[int]
    dice: str
    to_hit: int
    explodes: bool = False
    gas: bool = False
    comes_to_nothing: bool = False
    fault: str | None = None  # The game itself goes wrong.


@lru_cache(maxsize=128)
def capped_dice(count: int, sides: int) -> Distribution[int]:
    return dice(count, sides).map(lambda turns: min(turns, LONGEST))


class SleepRules:
    sides = 25
    longest_for: dict[str, int] = {}
    wand_buc_matters = False
    self_zap: str | None = "If you zap yourself, you sleep for 1 to 50 turns."
    rebound = "If your own ray bounces back, you can sleep for more than 127 turns. Sleep resistance protects you."
    notes: tuple[str, ...] = (
        "A monster that holds you lets go when it falls asleep. One that has engulfed you does not.",
        "A second hit does not lengthen the sleep.",
    )
    anger = "Hit or miss, the ray angers a peaceful monster in its path. A pet does not mind."

    def ray(self, hero: Hero, source: Source, buc: str = "uncursed", working: Working = SILENT) -> Ray:
        if source == Source.WAND:
            return self.wand_ray(hero, buc)
        tally = working.tally("The spell's number of dice", "half your XL, plus 1", hero.level // 2 + 1)
        self.more_dice(hero, tally)
        to_hit = hero.rules.rays.spell_to_hit(hero, hero.catalog.spells["sleep"], working)
        return self.spell_ray(hero, tally.value, to_hit)

    def more_dice(self, hero: Hero, tally: Tally) -> None:
        pass

    def plain_ray(self, hero: Hero, attack_level: Distribution[int], count: int, to_hit: int) -> Ray:
        return Ray(hero, attack_level, capped_dice(max(count, 0), self.sides), f"{count}d{self.sides}", to_hit)

    def spell_ray(self, hero: Hero, count: int, to_hit: int) -> Ray:
        return self.plain_ray(hero, self.spell_attack_level(hero), count, to_hit)

    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        return hero.rules.targets.spell_attack_level(hero)

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        return self.plain_ray(hero, certain(12), 6, hero.rules.rays.wand_to_hit(hero))

    def immunity(self, ray: Ray, target: Target) -> Immunity | None:
        targets = ray.hero.rules.targets
        if ray.comes_to_nothing:
            return Immunity.UNAFFECTED
        if target.monster.sleep_resistant or "sleep" in targets.resistances(ray.hero, target):
            return Immunity.IMMUNE
        return Immunity.REFLECTS if targets.reflects(ray.hero, target) else None

    def resist_chance(self, ray: Ray, target: Target) -> float:
        return ray.hero.rules.targets.resist_chance(ray.hero, target, ray.attack_level)

    def sleep_chance(self, ray: Ray, target: Target) -> float:
        """Given a hit."""
        return 0.0 if ray.explodes or self.immunity(ray, target) else 1 - self.resist_chance(ray, target)

    def duration(self, ray: Ray, target: Target) -> Distribution[int]:
        """Given that it falls asleep."""
        longest = self.longest_for.get(target.monster.name)
        return ray.turns.map(lambda turns: min(turns, longest)) if longest else ray.turns

    def turns(self, ray: Ray, target: Target) -> Distribution[int]:
        """After one hit; 0 where the target stays awake."""
        if ray.fault:
            raise InputError(ray.fault)
        sleeps = self.sleep_chance(ray, target)
        return Distribution([(0, 1 - sleeps), *((n, p * sleeps) for n, p in self.duration(ray, target))])
