"""The sleep ray, from the spell or the wand."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from planner.catalog.errors import InputError
from planner.catalog.records import Monster
from planner.character.scales import EXPERT
from planner.rules.arithmetic import banded, clamp
from planner.rules.chance import Distribution, certain, dice
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Tally, Working

SPELL, WAND = "spell", "wand"
SOURCES = (SPELL, WAND)
LONGEST = 127
# Stands for ordinary sleep, which has no time limit.
UNTIL_WOKEN = 1_000_000
WAKES_ON_ATTACK = 0.1


class Target(NamedTuple):
    monster: Monster
    level: int
    race: str | None = None


class Ray(Struct, frozen=True):
    """All that a ray takes from its maker, worked out once for any number of targets."""

    maker_level: int
    power: Distribution[int]  # Against the target's MR.
    turns: Distribution[int]
    dice: str
    aim: int
    explodes: bool = False
    gas: bool = False
    fault: str | None = None  # The game itself goes wrong.


@lru_cache(maxsize=128)
def capped_dice(count: int, sides: int) -> Distribution[int]:
    return dice(count, sides).map(lambda turns: min(turns, LONGEST))


@lru_cache(maxsize=4096)
def _hit_chance(ac: int, aim: int, slack: int, firm_ac: int) -> float:
    """`slack` less the roll must be under AC + aim. AC better than `firm_ac` is itself rolled."""
    rolled = [ac] if ac >= firm_ac else range(ac, firm_ac)
    ordinary = sum(clamp(19 - slack + each + aim, 0, 19) for each in rolled) / len(rolled)
    return (ordinary + clamp(ac + aim - 1, 0, 10) / 10) / 20


class SleepRules:
    sides = 25
    skill_aims = (-4, 0, 2, 3)
    hit_slack = 3
    firm_ac = 0
    longest_for: dict[str, int] = {}
    wand_buc_matters = False
    self_zap: str | None = "Zapping yourself gives d50 turns."
    rebound = "Your own ray coming back rolls its full dice, with no cap of 127. Sleep resistance stops both."
    notes: tuple[str, ...] = (
        "A holder that falls asleep lets go of you; an engulfer does not.",
        "A second hit does not lengthen the sleep.",
    )
    anger = "Hit or miss, the ray angers a peaceful monster in its path. A pet does not mind."

    def ray(self, hero: Hero, source: str, buc: str = "uncursed", working: Working = SILENT) -> Ray:
        if source == WAND:
            return self.wand_ray(hero, buc)
        tally = working.tally("The spell's dice", f"XL {hero.level} / 2 + 1", hero.level // 2 + 1)
        self.more_dice(hero, tally)
        return self.spell_ray(hero, tally.value, self.spell_aim(hero, working))

    def more_dice(self, hero: Hero, tally: Tally) -> None:
        pass

    def plain_ray(self, hero: Hero, power: Distribution[int], count: int, aim: int) -> Ray:
        return Ray(hero.level, power, capped_dice(max(count, 0), self.sides), f"{count}d{self.sides}", aim)

    def spell_ray(self, hero: Hero, count: int, aim: int) -> Ray:
        return self.plain_ray(hero, self.spell_power(hero), count, aim)

    def spell_power(self, hero: Hero) -> Distribution[int]:
        return certain(hero.level)

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        return self.plain_ray(hero, certain(12), 6, self.wand_aim(hero))

    def wand_aim(self, hero: Hero) -> int:
        return 0

    def spell_aim(self, hero: Hero, working: Working = SILENT) -> int:
        school = hero.catalog.spells["sleep"].school
        tally = working.tally(
            "The spell's bonus to hit", f"{school} skill", self.skill_aims[min(hero.rank(school), EXPERT)]
        )
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", dex - 14 if dex > 14 else banded(dex, ((3, -3), (4, -2), (6, -1), (8, 0))))
        self.more_aim(hero, tally)
        return tally.value

    def more_aim(self, hero: Hero, tally: Tally) -> None:
        pass

    def hit_chance(self, aim: int, ac: int) -> float:
        return _hit_chance(ac, aim, self.hit_slack, self.firm_ac)

    def usual_level(self, monster: Monster) -> int:
        """A table level above 49 is a code for hit points."""
        return monster.level if monster.level < 50 else (monster.level - 6) // 2

    def immunity(self, ray: Ray, target: Target) -> str | None:
        if target.monster.sleep_resistant:
            return "immune"
        return "reflects" if target.monster.reflects else None

    def magic_resistance(self, target: Target) -> int:
        return target.monster.mr

    def defence_level(self, ray: Ray, target: Target) -> int:
        if target.level < 1:
            return ray.maker_level if target.monster.rank == "player" else 1
        return min(target.level, 50)

    def resist_chance(self, ray: Ray, target: Target) -> float:
        mr = self.magic_resistance(target)
        if not mr:
            return 0.0
        against = 100 - self.defence_level(ray, target)
        return min(sum(p * min(mr / (against + power), 1) for power, p in ray.power), 1.0)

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
