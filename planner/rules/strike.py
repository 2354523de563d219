"""What one successful cast does to a monster, as a value. The rules that make one are in damage.py and affects.py."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from planner.catalog.records import Monster, Spell
from planner.character.scales import EXPERT, SKILLED
from planner.rules.chance import Distribution, certain, sum_of
from planner.rules.hero import Hero
from planner.rules.rolls import ZERO, Roll
from planner.rules.targets import Immunity, Target


class CastAt:
    """A spell cast at a monster, with what nearly every rule reads."""

    __slots__ = ("hero", "level", "monster", "name", "rank", "resists", "spell", "target", "traits")

    def __init__(self, hero: Hero, spell: Spell, target: Target) -> None:
        self.hero, self.spell, self.target = hero, spell, target
        self.name = spell.name
        self.rank = min(hero.rank(spell.school), EXPERT)
        self.monster: Monster = target.monster
        self.level = target.level  # The monster's.
        self.resists = hero.rules.targets.resistances(hero, target)
        self.traits = hero.rules.targets.traits(hero, target)

    @property
    def is_skilled(self) -> bool:
        return self.rank >= SKILLED

    def resist_chance(self, attack_level: int | None = None) -> float:
        targets = self.hero.rules.targets
        levels = targets.spell_attack_level(self.hero) if attack_level is None else certain(attack_level)
        return targets.resist_chance(self.hero, self.target, levels)


@lru_cache(maxsize=4096)
def _mean_harm(roll: Roll) -> float:
    return roll.chances.mean_of(lambda damage: max(damage, 0))


class Hit(NamedTuple):
    """One part of a spell's harm. Where it comes several times, each time has its own rolls."""

    full: Roll
    resisted: Roll = ZERO
    resist_chance: float = 0.0
    lands: float = 1.0
    counts: tuple[int, ...] = (1,)  # How many times it comes; each count is as likely as the others.
    kills: float = 0.0  # Outright, once it has landed and is not resisted.
    is_ray: bool = False  # `lands` is a ray's roll to hit.
    plural: str = ""  # What it is called where it comes several times.

    @property
    def kill_chance(self) -> float:
        return self._at_least_once(self.lands * (1 - self.resist_chance) * self.kills)

    @property
    def land_chance(self) -> float:
        return self._at_least_once(self.lands)

    def _at_least_once(self, once: float) -> float:
        return once and 1 - sum((1 - once) ** count for count in self.counts) / len(self.counts)

    @property
    def does_damage(self) -> bool:
        rolls = ((self.full, (1 - self.resist_chance) * (1 - self.kills)), (self.resisted, self.resist_chance))
        return any(p and roll.most > 0 for roll, p in rolls)

    @property
    def mean_of_a_hit(self) -> float:
        """Of the damage each time that it lands, with negative damage as 0."""
        full = _mean_harm(self.full)
        return full + self.resist_chance * (_mean_harm(self.resisted) - full) if self.resist_chance else full

    @property
    def mean(self) -> float:
        return self.lands * self.mean_of_a_hit * sum(self.counts) / len(self.counts)

    @property
    def formula(self) -> str:
        least, most = min(self.counts), max(self.counts)
        if most == 1:
            return self.full.formula
        return f"{least if least == most else f'{least} to {most}'} {self.plural} of {self.full.formula}"


@lru_cache(maxsize=1024)
def _damage_of(hit: Hit) -> Distribution[int]:
    """The chances add up to less than 1 by the chance of an outright kill."""
    resisted, full = hit.lands * hit.resist_chance, hit.lands * (1 - hit.resist_chance) * (1 - hit.kills)
    once = Distribution(
        [
            (0, 1 - hit.lands),
            *((damage, p * resisted) for damage, p in hit.resisted.chances),
            *((damage, p * full) for damage, p in hit.full.chances),
        ]
    )
    if hit.counts == (1,):
        return once
    weighted, total, done = [], certain(0), 0
    for count in sorted(hit.counts):
        total, done = total.plus(once.repeated(count - done)), count
        weighted += [(damage, p / len(hit.counts)) for damage, p in total]
    return Distribution(weighted)


class Strike(NamedTuple):
    """A spell that does damage, or kills."""

    hits: tuple[Hit, ...] = ()
    immunity: Immunity | None = None
    spares_last_hp: bool = False
    reads_hp: bool = False  # What it does depends on the HP that the monster has.
    slays_up_to: int | None = None  # It kills at so many HP or fewer, and else leaves a third of them.
    fault: str | None = None  # The game itself goes wrong.

    @property
    def damage(self) -> Distribution[int]:
        """With HP to spare, and 0 for a miss. The chances add up to 1 less `kill_chance`."""
        return _damage_of(self.hits[0]) if len(self.hits) == 1 else sum_of(map(_damage_of, self.hits))

    @property
    def kill_chance(self) -> float:
        return 1 - prod(1 - hit.kill_chance for hit in self.hits)

    @property
    def land_chance(self) -> float:
        return 1.0 if self.slays_up_to else 1 - prod(1 - hit.land_chance for hit in self.hits)

    @property
    def mean(self) -> float:
        """Of the damage, misses counted, and apart from any outright kill."""
        return sum(hit.mean for hit in self.hits)

    @property
    def formula(self) -> str:
        return ", and ".join(hit.formula for hit in self.hits if hit.kills < 1)

    def outcomes(self, hp: int | None = None) -> Distribution[int | None]:
        """The HP that the monster loses, or None where it is killed outright. With no `hp` it has plenty."""
        if hp is not None and self.slays_up_to:
            return certain(None if hp <= self.slays_up_to else hp - hp // 3)
        damage = self.damage
        if hp is not None and self.spares_last_hp:
            damage = damage.map(lambda lost: min(lost, hp - 1))
        return Distribution([*damage, (None, self.kill_chance)])


IMMUNE, REFLECTED = Strike(immunity=Immunity.IMMUNE), Strike(immunity=Immunity.REFLECTS)
UNAFFECTED, HARMLESS = Strike(immunity=Immunity.UNAFFECTED), Strike(immunity=Immunity.HARMLESS)


def striking(*hits: Hit) -> Strike:
    return Strike(hits)


class Affect(NamedTuple):
    """A spell that does no damage. It works if every one of its tests is passed."""

    result: str  # As in "it ... 40% of the time".
    tests: tuple[tuple[str, float], ...] = ()
    immunity: Immunity | None = None
    fault: str | None = None

    @property
    def chance(self) -> float:
        return 0.0 if self.immunity or self.fault else prod((p for _, p in self.tests), start=1.0)
