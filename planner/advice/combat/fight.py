"""Casting one spell again and again, from present Pw and HP and with no time to recover."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.catalog.records import Spell
from planner.rules.casting import Attempt, CastResult
from planner.rules.chance import Distribution
from planner.rules.hero import Hero

MOST_TRIES = 200


class State(NamedTuple):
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


def fight(hero: Hero, spell: Spell, *, from_health: bool, keep_hp: int) -> Job[Fight]:
    """No try is made that could leave less than `keep_hp`; at 0 the player risks death."""
    rules = hero.rules.casting
    cast, first = rules.prepare(hero, spell, from_health)
    works = hero.rules.effects.takes_effect(hero, spell)
    # The Amulet's rolls would multiply the states by every figure of nutrition.
    hunger_ignored = bool(rules.amulet_die(hero, spell))

    weakened = hero.rules.casting.weakened(hero)

    def next_try(state: State) -> Distribution[Attempt] | None:
        start = replace(first, pw=state.pw, hp=state.hp, nutrition=state.nutrition)
        caster = weakened if rules.becomes_weak(first.nutrition, state.nutrition) else hero
        floor = min(keep_hp, state.hp) if from_health else state.hp

        def changes_something(attempt: Attempt) -> bool:
            return attempt.result != CastResult.BACKFIRED and (
                attempt.result != CastResult.REFUSED or attempt.pw != state.pw
            )

        for answer in (True, False) if from_health else (False,):
            outcomes = rules.attempt(replace(cast, hero=caster, from_health=answer), start)
            if all(max(attempt.hp, 0) >= floor for attempt in outcomes.outcomes):
                # A refusal that costs nothing is simply tried again, for a lower roll.
                return outcomes.given(changes_something) or None
        return None

    known: dict[State, Distribution[Attempt] | None] = {}
    live = {(State(first.pw, first.hp, first.nutrition), False): 1.0}
    rounds: list[Round] = []
    casts = succeeded = dead = 0.0
    while len(rounds) < MOST_TRIES:
        after: dict[tuple[State, bool], float] = defaultdict(float)
        made = 0.0
        for (state, had_one), p in live.items():
            if state not in known:
                known[state] = next_try(state)
            for attempt, q in known[state] or ():
                made += p * q
                if attempt.result == CastResult.DIED:
                    dead += p * q
                    continue
                left = State(attempt.pw, attempt.hp, state.nutrition if hunger_ignored else attempt.nutrition)
                worked = p * q * works if attempt.result == CastResult.CAST else 0.0
                casts += worked
                succeeded += 0.0 if had_one else worked
                after[left, True] += worked
                after[left, had_one] += p * q - worked
            yield
        if made < 1e-9:
            break
        rounds.append(Round(min(made, 1.0), min(succeeded, 1.0), min(dead, 1.0)))
        live = {key: p for key, p in after.items() if p > 1e-15}
    return Fight(rounds, casts, hunger_ignored)
