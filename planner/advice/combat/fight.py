"""Casting one spell again and again, from present Pw and HP and with no time to recover."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.rules.casting import Attempt, CastResult
from planner.rules.chance import Distribution
from planner.rules.hero import Hero

MOST_TRIES = 200
MOST_CASTS = 1_000
# Past what a try can need and take, this much more Pw changes nothing about it.
_TO_SPARE = 50
_TOO_RARE = 1e-15
_TOO_RARE_TO_SHOW = 1e-9


class Reserves(NamedTuple):
    pw: int
    hp: int
    nutrition: int


class Round(NamedTuple):
    made: float  # The chance that this try is made at all.
    succeeded: float  # The chance of at least one success by now.
    dead: float


class Fight(NamedTuple):
    rounds: list[Round]
    casts: float
    hunger_ignored: bool


class Ending(NamedTuple):
    """The chances that a run of tries at one monster ends in its death, or in the hero's."""

    killed: float
    dead: float
    hunger_ignored: bool


class _Onward(NamedTuple):
    """Where one try leads. Reserves are known by their numbers, which are quicker to look up."""

    dies: float
    works: float
    survives: list[tuple[int, float]]
    survives_in_vain: list[tuple[int, float]]


class _Tries:
    """What the next try does from any reserves, worked out once for each."""

    def __init__(self, hero: Hero, spell: Spell, *, from_health: bool, keep_hp: int) -> None:
        self._hero, self._rules, self._from_health, self._keep_hp = hero, hero.rules.casting, from_health, keep_hp
        self._cast, self._first = self._rules.prepare(hero, spell, from_health)
        self._weakened = self._rules.weakened(hero)
        self._takes_effect = hero.rules.effects.takes_effect(hero, spell)
        # The Amulet's rolls would multiply the reserves to follow by every amount of nutrition.
        self.ignores_hunger = bool(self._rules.amulet_die(hero, spell))
        price = self._rules.price(hero, spell)
        self._plenty_of_pw = price.needs[1] + price.pw.span()[1] + _TO_SPARE
        self._reserves = [Reserves(self._first.pw, self._first.hp, self._first.nutrition)]
        self._numbers = {self._reserves[0]: 0}
        self._attempts: dict[tuple[Reserves, bool], Distribution[Attempt]] = {}
        self._onward: dict[int, _Onward | None] = {}

    def onward(self, number: int) -> _Onward | None:
        """None where no more tries are made."""
        if number not in self._onward:
            self._onward[number] = self._work_out(self._reserves[number])
        return self._onward[number]

    def spent(self, number: int) -> int:
        """A figure that every try raises, or leaves as it is."""
        return -sum(self._reserves[number])

    def _work_out(self, before: Reserves) -> _Onward | None:
        spare_pw = max(before.pw - self._plenty_of_pw, 0)
        attempts = self._allowed(before._replace(pw=before.pw - spare_pw))
        if not attempts:
            return None
        dies = works = 0.0
        survives: dict[int, float] = defaultdict(float)
        in_vain: dict[int, float] = defaultdict(float)
        for attempt, p in attempts:
            if attempt.result == CastResult.DIED:
                dies += p
                continue
            nutrition = before.nutrition if self.ignores_hunger else attempt.nutrition
            after = self._number_of(Reserves(attempt.pw + spare_pw, attempt.hp, nutrition))
            worked = p * self._takes_effect if attempt.result == CastResult.CAST else 0.0
            works += worked
            survives[after] += p
            if worked < p:
                in_vain[after] += p - worked
        return _Onward(dies, works, list(survives.items()), list(in_vain.items()))

    def _number_of(self, reserves: Reserves) -> int:
        number = self._numbers.setdefault(reserves, len(self._reserves))
        if number == len(self._reserves):
            self._reserves.append(reserves)
        return number

    def _allowed(self, before: Reserves) -> Distribution[Attempt] | None:
        least_hp = min(self._keep_hp, before.hp) if self._from_health else before.hp

        def changes_something(attempt: Attempt) -> bool:
            """A refusal that costs nothing is simply tried again, for a lower roll."""
            free_refusal = attempt.result == CastResult.REFUSED and attempt.pw == before.pw
            return attempt.result != CastResult.BACKFIRED and not free_refusal

        for answers_yes in (True, False) if self._from_health else (False,):
            attempts = self._attempt(before, answers_yes=answers_yes)
            if all(max(attempt.hp, 0) >= least_hp for attempt in attempts.outcomes):
                return attempts.given(changes_something)
        return None

    def _attempt(self, before: Reserves, *, answers_yes: bool) -> Distribution[Attempt]:
        if (before, answers_yes) not in self._attempts:
            is_weak = self._rules.becomes_weak(self._first.nutrition, before.nutrition)
            cast = replace(self._cast, hero=self._weakened if is_weak else self._hero, from_health=answers_yes)
            start = replace(self._first, pw=before.pw, hp=before.hp, nutrition=before.nutrition)
            self._attempts[before, answers_yes] = self._rules.attempt(cast, start)
        return self._attempts[before, answers_yes]


def fight(hero: Hero, spell: Spell, *, from_health: bool, keep_hp: int) -> Job[Fight]:
    """No try is made that could leave less than `keep_hp`; at 0 the player risks death."""
    tries = _Tries(hero, spell, from_health=from_health, keep_hp=keep_hp)
    # The chance of each set of reserves: in all, and with no success yet.
    alive, still_in_vain = {0: 1.0}, {0: 1.0}
    rounds: list[Round] = []
    casts = succeeded = dead = 0.0
    while len(rounds) < MOST_TRIES:
        next_alive: dict[int, float] = defaultdict(float)
        next_in_vain: dict[int, float] = defaultdict(float)
        made = 0.0
        for number, p in alive.items():
            if p < _TOO_RARE or not (onward := tries.onward(number)):
                continue
            made += p
            dead += p * onward.dies
            casts += p * onward.works
            for after, q in onward.survives:
                next_alive[after] += p * q
            if (in_vain := still_in_vain.get(number, 0.0)) >= _TOO_RARE:
                succeeded += in_vain * onward.works
                for after, q in onward.survives_in_vain:
                    next_in_vain[after] += in_vain * q
            yield
        if made < 1e-9:
            break
        rounds.append(Round(min(made, 1.0), min(succeeded, 1.0), min(dead, 1.0)))
        alive, still_in_vain = next_alive, next_in_vain
    return Fight(rounds, casts, tries.ignores_hunger)


def fight_to_kill(hero: Hero, spell: Spell, alive: Iterator[float], *, from_health: bool, keep_hp: int) -> Job[Ending]:
    """`alive` gives the chance that the monster outlives each successful cast, which Pw and HP have no part in."""
    tries = _Tries(hero, spell, from_health=from_health, keep_hp=keep_hp)
    outlives, killed, dead = [1.0], 0.0, 0.0
    # The chance of reaching each set of reserves with so many successes. The least spent comes first, so that all
    # the ways into it have been added up before it is followed.
    reached = {(0, 0): 1.0}
    queue = [(tries.spent(0), 0, 0)]

    def reach(number: int, casts: int, p: float) -> None:
        if (number, casts) not in reached:
            heappush(queue, (tries.spent(number), casts, number))
        reached[number, casts] = reached.get((number, casts), 0.0) + p

    while queue:
        _, casts, number = heappop(queue)
        p = reached.pop((number, casts))
        if p * outlives[casts] < _TOO_RARE_TO_SHOW or not (onward := tries.onward(number)):
            continue
        in_vain = dict(onward.survives_in_vain)
        free_failure = in_vain.get(number, 0.0)  # It is simply tried again.
        if free_failure >= 1 - _TOO_RARE_TO_SHOW:
            continue
        p /= 1 - free_failure
        if len(outlives) == casts + 1:
            outlives.append(next(alive))
        killed += p * onward.works * (outlives[casts] - outlives[casts + 1])
        dead += p * onward.dies * outlives[casts]
        for after, q in onward.survives:
            if after in in_vain and after != number:
                reach(after, casts, p * in_vain[after])
            if q > in_vain.get(after, 0.0) and casts < MOST_CASTS:
                reach(after, casts + 1, p * (q - in_vain.get(after, 0.0)))
        yield
    return Ending(min(killed, 1.0), dead, tries.ignores_hunger)
