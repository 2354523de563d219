"""The pace at which Pw or HP comes back: what so many turns give, and how long so many points take."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from planner.rules.chance import Distribution, certain

# What one turn gives: a Distribution's pairs, so that a whole cycle can be the key of remembered work.
TurnGain = tuple[tuple[int, float], ...]
_WORKED_OUT_POINTS = 300  # Past that many, each further point adds the same wait.


class Regeneration(Struct, frozen=True):
    cycle: tuple[TurnGain, ...]  # By the turn's number, modulo the cycle's length.
    caveat: str = ""  # As a clause: what stops it, or else what the figure takes for granted.

    @property
    def per_turn(self) -> float:
        return sum(points * p for gain in self.cycle for points, p in gain) / len(self.cycle)

    def on_turn(self, turn: int) -> TurnGain:
        return self.cycle[turn % len(self.cycle)]

    def gained(self, after_turn: int, turns: int, most: int) -> Distribution[int]:
        """Over so many turns, up to `most`."""
        total = certain(0)
        for gain, times in Counter(map(self.on_turn, range(after_turn + 1, after_turn + turns + 1))).items():
            total = _capped_sum(total, repeated_up_to(Distribution(gain), times, most), most)
        return total

    def turns_for(self, points: int, after_turn: int) -> float | None:
        """The mean wait for that many points, or None if they never come."""
        if self.per_turn <= 0:
            return None
        near = min(max(points, 0), _WORKED_OUT_POINTS)
        waits = _waits(self.cycle)
        while len(waits) <= near:
            waits.append(_next_waits(self.cycle, waits))
        return waits[near][(after_turn + 1) % len(self.cycle)] + max(points - near, 0) / self.per_turn


def _capped_sum(first: Distribution[int], second: Distribution[int], most: int) -> Distribution[int]:
    return first.plus(second).map(lambda points: min(points, most))


def repeated_up_to(gain: Distribution[int], times: int, most: int) -> Distribution[int]:
    if times == 0:
        return certain(0)
    half = repeated_up_to(gain, times // 2, most)
    doubled = _capped_sum(half, half, most)
    return _capped_sum(doubled, gain, most) if times % 2 else doubled


@lru_cache(maxsize=16)
def _waits(cycle: tuple[TurnGain, ...]) -> list[list[float]]:
    """The mean wait by the points that are missing, and by the next turn's place in the cycle. It grows as needed."""
    return [[0.0] * len(cycle)]


def _next_waits(cycle: tuple[TurnGain, ...], waits: list[list[float]]) -> list[float]:
    """For one more missing point. A turn that gives nothing leads on to the next place, and so round the cycle."""
    missing, length = len(waits), len(cycle)
    sure, still = [], []  # A place's wait is `sure`, and the next place's times `still`.
    for place, gain in enumerate(cycle):
        wait, nothing = 1.0, 0.0
        for points, p in gain:
            if points:
                wait += p * waits[max(missing - points, 0)][(place + 1) % length]
            else:
                nothing += p
        sure.append(wait)
        still.append(nothing)
    first, comes_round = 0.0, 1.0
    for wait, nothing in zip(sure, still, strict=True):
        first += comes_round * wait
        comes_round *= nothing
    row = [first / (1 - comes_round)] * length
    for place in range(length - 1, 0, -1):
        row[place] = sure[place] + still[place] * row[(place + 1) % length]
    return row


def stopped(why: str) -> Regeneration:
    return by_turn([0], why)


def by_turn(points: Iterable[int], caveat: str = "") -> Regeneration:
    """With no dice."""
    return Regeneration(tuple([((each, 1.0),) for each in points]), caveat)


def every(turns: int, gain: Distribution[int], otherwise: int = 0) -> Regeneration:
    """`gain` on the turns whose number is a multiple of `turns`."""
    return Regeneration((tuple(gain), *[((otherwise, 1.0),)] * (turns - 1)))
