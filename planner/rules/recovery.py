"""How fast Pw and HP come back (allmain.c, moveloop and regen_hp)."""

from functools import lru_cache

from msgspec import Struct

from planner.rules.chance import Distribution, certain, die
from planner.rules.hero import Hero


class Regeneration(Struct, frozen=True):
    every: float  # Turns between gains; 0 for never.
    gain: Distribution[int] = certain(1)
    caveat: str = ""  # Why the figure is not exact for this hero.

    def turns_for(self, points: int) -> float | None:
        """The mean wait for that many points, or None if they never come."""
        if not self.every:
            return None
        return self.every * _gains_needed(tuple(self.gain), max(points, 0))


@lru_cache(maxsize=256)
def _gains_needed(gain: tuple[tuple[int, float], ...], points: int) -> float:
    moving = sum(p for amount, p in gain if amount)
    needed = [0.0]
    # Past a few hundred points each further one adds the same wait.
    for short in range(1, min(points, 300) + 1):
        needed.append((1 + sum(p * needed[max(short - amount, 0)] for amount, p in gain if amount)) / moving)
    return needed[-1] + max(points - 300, 0) / sum(amount * p for amount, p in gain)


def steady(points: float, turns: int, caveat: str = "") -> Regeneration:
    return Regeneration(turns / points if points > 0 else 0, caveat=caveat)


class RecoveryRules:
    pw_base = 38
    pw_paces = {"Wizard": 3}

    def pw(self, hero: Hero) -> Regeneration:
        every = 1 if "energy regeneration" in hero.properties else self.pw_interval(hero)
        return Regeneration(every, die(self.pw_die(hero)))

    def pw_interval(self, hero: Hero) -> int:
        return (self.pw_base - hero.level) * self.pw_paces.get(hero.role, 4) // 6

    def pw_die(self, hero: Hero) -> int:
        return (hero.attribute("int") + hero.attribute("wis")) // 15 + 1

    def regenerates(self, hero: Hero) -> bool:
        return "regeneration" in hero.properties

    def hp(self, hero: Hero) -> Regeneration | None:
        level, con = hero.level, hero.attribute("con")
        if level <= 9:
            return Regeneration(1 if self.regenerates(hero) else 42 // (level + 2) + 1)
        gain = certain(1) if con <= 12 else die(con).map(lambda roll: min(roll, level - 9))
        return Regeneration(3, gain.map(lambda hp: hp + 2) if self.regenerates(hero) else gain)
