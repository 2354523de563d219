"""What a sleep ray comes to, from the zap onward."""

from planner.character.build import MAX_LEVEL
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.rays import Source
from planner.rules.sleep import UNTIL_WOKEN, WAKES_ON_ATTACK, Ray
from planner.rules.targets import Target


def hit_chance(hero: Hero, ray: Ray, target: Target, passes: int = 1) -> float:
    return 1 - (1 - hero.rules.rays.hit_chance(ray.to_hit, hero.rules.targets.ac(target))) ** passes


def asleep_chance(hero: Hero, ray: Ray, target: Target, passes: int = 1) -> float:
    """That a ray which crosses the target so many times leaves it asleep."""
    rules = hero.rules.sleep
    once = hero.rules.rays.hit_chance(ray.to_hit, hero.rules.targets.ac(target)) * rules.sleep_chance(ray, target)
    return 0.0 if ray.fault else 1 - (1 - once) ** passes


def still_asleep(duration: Distribution[int], turns: int, attacks: int) -> float:
    """Given that it fell asleep. Ordinary sleep ends at the first attack."""
    timed = duration.chance_that(lambda slept: turns < slept < UNTIL_WOKEN) * (1 - WAKES_ON_ATTACK) ** attacks
    return timed + (0.0 if attacks else duration.chance_that(lambda slept: slept == UNTIL_WOKEN))


def mean_turns(hero: Hero, ray: Ray, target: Target) -> float:
    """For one zap, misses and all. Sleep with no time limit counts as none, as anything ends it."""
    timed = hero.rules.sleep.duration(ray, target).mean()
    return asleep_chance(hero, ray, target) * (timed if timed < UNTIL_WOKEN else 0)


def level_that_beats(hero: Hero, wand: Ray, target: Target) -> int | None:
    """The XL from which a successful cast gives more turns of sleep, on average, than this zap."""
    to_beat, beats_from = mean_turns(hero, wand, target), None
    for level in range(MAX_LEVEL, 0, -1):
        if mean_turns(hero, hero.rules.sleep.ray(hero.changed(level=level), Source.SPELL), target) <= to_beat:
            break
        beats_from = level
    return beats_from
