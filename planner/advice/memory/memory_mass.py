"""The chance of each memory figure, as a dense array over the figures that are still possible."""

import numpy as np
from numpy.typing import NDArray

from planner.rules.memory import Gain

_TAIL = 1e-11
Chances = NDArray[np.float64]


class MemoryMass:
    def __init__(self, memory: int, unit: int) -> None:
        self.forgotten = 0.0
        self._unit = unit
        self._low = -(-memory // unit)  # In units: what the first cell stands for.
        self._chances: Chances = np.ones(1)

    @property
    def is_gone(self) -> bool:
        return not len(self._chances) or self.forgotten > 1 - 1e-6

    def fall(self, turns: int) -> None:
        self._low -= turns // self._unit
        if self._low <= 0:
            gone = 1 - self._low
            self.forgotten += float(self._chances[:gone].sum())
            self._low, self._chances = 1, self._chances[gone:]

    def attempt(self, success: float, gains: tuple[Gain, ...]) -> None:
        low, raised = self._low, self._chances * success
        for gain in gains:
            low, raised = self._gained(low, raised, gain)
        if success < 1:
            start = min(low, self._low)
            both = np.zeros(max(low + len(raised), self._low + len(self._chances)) - start)
            failed = both[self._low - start : self._low - start + len(self._chances)]
            np.multiply(self._chances, 1 - success, out=failed)
            both[low - start : low - start + len(raised)] += raised
            low, raised = start, both
        self._low, self._chances = low, raised

    def _gained(self, low: int, chances: Chances, gain: Gain) -> tuple[int, Chances]:
        width, cap = gain.most - gain.least + 1, gain.cap // self._unit
        if width > 1:  # A fair roll is a moving sum.
            sums = np.concatenate((chances, np.zeros(width - 1))).cumsum()
            chances = np.concatenate((sums[:width], sums[width:] - sums[:-width])) / width
        low += gain.least // self._unit
        top = max(cap - low, 0)
        if top < len(chances):
            chances[top] = chances[top:].sum()
            chances = chances[: top + 1]
        return min(low, cap), chances

    def trim(self) -> None:
        if min(self._chances[0], self._chances[-1]) > _TAIL:
            return
        sums = self._chances.cumsum()
        first, last = sums.searchsorted((_TAIL, sums[-1] - _TAIL))
        self._low += int(first)
        self._chances = self._chances[first : last + 1]

    def quantiles(self, *shares: float) -> list[int]:
        sums = self._chances.cumsum() + self.forgotten
        return [
            0 if share <= self.forgotten else (self._low + int(sums.searchsorted(share))) * self._unit
            for share in shares
        ]

    def mean_decay(self, rate: float) -> float:
        """The mean of exp(−rate × memory), over the heroes who still know the spell."""
        memories = (np.arange(len(self._chances)) + self._low - 1) * self._unit
        return float((self._chances * np.exp(np.maximum(-rate * memories, -700))).sum())
