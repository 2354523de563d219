"""What would happen if the hero cast a spell now, and how long a lack of Pw lasts."""

from enum import IntEnum, auto

from msgspec import Struct

from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.rules.casting import Attempt, CastResult
from planner.rules.chance import Distribution
from planner.rules.hero import Hero


class Prospect(IntEnum):
    """From the mildest to the gravest."""

    READY = auto()
    MAY_BE_REFUSED = auto()  # It depends on how much the Amulet drains.
    ALWAYS_FAILS = auto()
    SHORT_OF_PW = auto()
    REFUSED = auto()
    FROM_HEALTH = auto()
    BACKFIRES = auto()
    MAY_KILL = auto()
    KILLS = auto()


class Readiness(Struct, frozen=True):
    hero: Hero
    spell: Spell
    prospect: Prospect
    outcomes: Distribution[Attempt]  # With yes to any prompt.

    def chance_of(self, result: CastResult) -> float:
        return self.outcomes.chance_that(lambda attempt: attempt.result == result)

    def ending_in(self, result: CastResult) -> list[Attempt]:
        return [attempt for attempt in self.outcomes.outcomes if attempt.result == result]

    @property
    def hp_left(self) -> tuple[int, int]:
        """The least and the most, over the outcomes that take HP and do not kill."""
        now = self.hero.build.hp
        left = [each.hp for each in self.outcomes.outcomes if each.hp < now and each.result != CastResult.DIED]
        return min(left, default=now), max(left, default=now)

    @property
    def always_needs_health(self) -> bool:
        """False where a low roll of the Amulet's drain leaves Pw enough."""
        price = self.hero.rules.casting.price(self.hero, self.spell)
        return bool(price.hp) or price.needs[0] > self.hero.build.pw


class WaitToCast(Struct, frozen=True):
    """For the Pw that a spell needs."""

    needed: int
    missing: int
    turns: float | None  # On average. None if waiting never brings it.
    is_beyond_maximum: bool
    is_enough: bool  # False where the Amulet may still drain too much.


def _is_refused(outcomes: Distribution[Attempt]) -> bool:
    return all(attempt.result == CastResult.REFUSED for attempt in outcomes.outcomes)


def _prospect(hero: Hero, spell: Spell, outcomes: Distribution[Attempt]) -> Prospect:
    rules, results = hero.rules.casting, {attempt.result for attempt in outcomes.outcomes}
    if CastResult.DIED in results:
        return Prospect.MAY_KILL if len(results) > 1 else Prospect.KILLS
    if CastResult.BACKFIRED in results:
        return Prospect.BACKFIRES
    if any(attempt.hp < hero.build.hp for attempt in outcomes.outcomes):
        return Prospect.FROM_HEALTH
    if _is_refused(outcomes):
        with_enough = hero.changed(pw=max(rules.price(hero, spell).needs[1], hero.build.pw))
        return Prospect.REFUSED if _is_refused(rules.outcomes(with_enough, spell, True)) else Prospect.SHORT_OF_PW
    if CastResult.CAST not in results:
        return Prospect.ALWAYS_FAILS
    return Prospect.MAY_BE_REFUSED if CastResult.REFUSED in results else Prospect.READY


def readiness(hero: Hero, spell: Spell) -> Readiness:
    outcomes = hero.rules.casting.outcomes(hero, spell, from_health=True)
    return Readiness(hero, spell, _prospect(hero, spell, outcomes), outcomes)


def possible_readiness(ranges: Ranges, spell: Spell) -> list[Readiness]:
    """Gravest first. There are two where an unidentified piece counts: with the spell at its best and at its worst."""
    if not ranges.pieces or not ranges.fail_or_cost(spell).varies:
        return [readiness(ranges.hero, spell)]
    casters = sorted(ranges.casters, key=lambda hero: -hero.rules.failure.fail_or_cost(hero, spell))
    ends = [readiness(hero, spell) for hero in (casters[0], casters[-1])]
    return sorted(ends, key=lambda each: (-each.prospect, -each.chance_of(CastResult.DIED)))


def wait_for(hero: Hero, spell: Spell) -> WaitToCast:
    """Until the Pw is sure to be enough; or if even a full store is not, until it may be."""
    least, most = hero.rules.casting.price(hero, spell).needs
    store = max(hero.build.max_pw, hero.build.pw)
    needed = most if most <= store else least
    missing = max(needed - hero.build.pw, 0)
    turns = None if needed > store else hero.rules.recovery.pw(hero).turns_for(missing, hero.build.turn)
    return WaitToCast(needed, missing, turns, needed > store, needed == most)
