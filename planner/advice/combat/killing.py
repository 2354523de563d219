"""How many casts a monster takes to kill. Strikes are independent, and negative damage counts as 0."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from operator import mul

from planner.rules.chance import Distribution
from planner.rules.strike import Strike

NEGLIGIBLE = 1e-13


def _harm(strike: Strike, most: int) -> list[float]:
    """The chance of each damage below `most`. The rest kills whatever the HP."""
    chances = [0.0] * min(max(strike.damage.outcomes, default=0) + 1, most) or [0.0]
    for damage, p in strike.damage:
        if damage < most:
            chances[max(damage, 0)] += p
    return chances


def _casts_to_slay(hp: int, slays_up_to: int) -> int:
    return 1 if hp <= slays_up_to else 1 + _casts_to_slay(hp // 3, slays_up_to)


def alive_after(strike: Strike, hp: Distribution[int], works: float = 1.0) -> Iterator[float]:
    """The chance that it still lives after each try, where a try is a successful cast with the chance `works`."""
    import numpy  # Slow to load, and wanted only here.

    if strike.slays_up_to:
        hp, strike_harm = hp.map(lambda each: _casts_to_slay(each, strike.slays_up_to or 0)), [0.0, 1.0]
    elif strike.spares_last_hp:
        strike_harm = [1 - strike.kill_chance]
    else:
        strike_harm = _harm(strike, hp.span()[1])
    harm = numpy.array(strike_harm) * works
    harm[0] += 1 - works
    most = hp.span()[1]
    alive = numpy.zeros(most)  # By the HP that it is short of the most that it can have.
    for each, p in hp:
        alive[most - each] = p
    while True:
        alive = numpy.convolve(alive, harm)[:most]
        yield float(alive.sum())


def killed_within(strike: Strike, hp: Distribution[int], works: float, tries: int) -> float:
    alive = 1.0
    for alive in islice(alive_after(strike, hp, works), tries if can_kill(strike) and works else 0):
        if alive < NEGLIGIBLE:
            break
    return min(max(1 - alive, 0.0), 1.0)


def can_kill(strike: Strike) -> bool:
    if strike.slays_up_to or strike.kill_chance:
        return True
    return not strike.spares_last_hp and any(hit.lands and hit.does_damage for hit in strike.hits)


def mean_casts(strike: Strike, hp: Distribution[int]) -> float:
    """The successful casts that a kill takes on average, misses counted."""
    if not can_kill(strike):
        return inf
    if slays_up_to := strike.slays_up_to:
        return hp.mean_of(lambda each: _casts_to_slay(each, slays_up_to))
    if strike.spares_last_hp or not any(hit.does_damage for hit in strike.hits):
        return 1 / strike.kill_chance
    most = hp.span()[1]
    unhurt, *hurt = _harm(strike, most)
    # From each HP: one cast, and then the casts from whatever HP it leaves. The newest figure is kept first.
    casts: list[float] = []
    for _ in range(most):
        casts.insert(0, (1 + sum(map(mul, hurt, casts))) / (1 - unhurt))
    return hp.mean_of(lambda each: casts[most - each])
