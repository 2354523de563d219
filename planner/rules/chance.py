"""Exact probability distributions. Nothing in the planner is sampled."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from operator import mul
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

# From this many multiplications on, numpy's speed is worth the time that it takes to import.
_WORTH_NUMPY = 2_000_000


class Distribution(Generic[T]):
    """Outcomes with their probabilities. Equal outcomes merge, and impossible ones are dropped."""

    __slots__ = ("_chances", "_mean")

    def __init__(self, weighted: Iterable[tuple[T, float]]) -> None:
        chances: dict[T, float] = {}
        for outcome, p in weighted:
            if p > 0:
                chances[outcome] = chances.get(outcome, 0.0) + p
        self._chances = chances
        self._mean: float | None = None

    def __iter__(self) -> Iterator[tuple[T, float]]:
        return iter(self._chances.items())

    def __len__(self) -> int:
        return len(self._chances)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self._chances == other._chances

    @property
    def outcomes(self) -> list[T]:
        return list(self._chances)

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        return Distribution((change(outcome), p) for outcome, p in self)

    def bind(self, then: Callable[[T], Distribution[U]]) -> Distribution[U]:
        return Distribution((after, p * q) for outcome, p in self for after, q in then(outcome))

    def given(self, holds: Callable[[T], bool]) -> Distribution[T]:
        total = self.chance_that(holds)
        return Distribution((outcome, p / total) for outcome, p in self if holds(outcome))

    def chance_that(self, holds: Callable[[T], bool]) -> float:
        chances = [p for outcome, p in self if holds(outcome)]
        # A certainty must read as exactly 1, whatever the rounding of the sum.
        return 1.0 if chances and len(chances) == len(self) else sum(chances)

    def mean_of(self, value_of: Callable[[T], float]) -> float:
        return sum(value_of(outcome) * p for outcome, p in self)

    def mean(self: Distribution[int]) -> float:
        if self._mean is None:
            self._mean = sum(outcome * p for outcome, p in self)
        return self._mean

    def span(self: Distribution[int]) -> tuple[int, int]:
        return min(self._chances), max(self._chances)

    def plus(self: Distribution[int], other: Distribution[int]) -> Distribution[int]:
        """The sum of two independent rolls. This is many times faster than `bind`."""
        if not len(self) or not len(other):
            return Distribution(())
        (low, high), (other_low, other_high) = self.span(), other.span()
        if (high - low + 1) * (other_high - other_low + 1) > 8 * len(self) * len(other):  # Mostly gaps.
            return Distribution((a + b, p * q) for a, p in self for b, q in other)
        first = [self._chances.get(value, 0.0) for value in range(low, high + 1)]
        second = [other._chances.get(value, 0.0) for value in range(other_low, other_high + 1)]
        return Distribution(enumerate(_convolve(first, second), low + other_low))

    def repeated(self: Distribution[int], times: int) -> Distribution[int]:
        """The sum of so many independent rolls of this."""
        if times <= 1:
            return self if times == 1 else certain(0)
        half = self.repeated(times // 2)
        doubled = half.plus(half)
        return doubled.plus(self) if times % 2 else doubled


def _convolve(first: list[float], second: list[float]) -> list[float]:
    """Term by term, as a Fourier transform would lose the rarest outcomes, and with them the true span."""
    if len(first) * len(second) >= _WORTH_NUMPY:
        import numpy

        sums: list[float] = numpy.convolve(first, second).tolist()
        return sums
    short, long = sorted((first, second), key=len)
    backwards, width = short[::-1], len(short)
    rising = [sum(map(mul, backwards[width - end :], long)) for end in range(1, width)]
    return rising + [sum(map(mul, backwards, long[start : start + width])) for start in range(len(long))]


def sum_of(rolls: Iterable[Distribution[int]]) -> Distribution[int]:
    """The sum of independent rolls."""
    total = certain(0)
    for roll in rolls:
        total = total.plus(roll)
    return total


def certain(outcome: T) -> Distribution[T]:
    return Distribution([(outcome, 1.0)])


def either(p: float, then: T, otherwise: T) -> Distribution[T]:
    return Distribution([(then, p), (otherwise, 1 - p)])


def uniform(least: int, most: int) -> Distribution[int]:
    return Distribution((value, 1 / (most - least + 1)) for value in range(least, most + 1))


def die(sides: int) -> Distribution[int]:
    return uniform(1, sides)


@lru_cache(maxsize=256)
def dice(count: int, sides: int) -> Distribution[int]:
    """The sum of `count` dice, counted in whole numbers of ways."""
    ways = [1]
    for _ in range(count):
        padded = [0] * sides + ways + [0] * (sides - 1)
        running, ways = 0, []
        for index in range(sides, len(padded)):
            running += padded[index] - padded[index - sides]
            ways.append(running)
    total = sides**count
    return Distribution((count + extra, n / total) for extra, n in enumerate(ways))
