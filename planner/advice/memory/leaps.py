"""Leaping over many tries at once, when the chances of memory have become a smooth curve.

The curve is replaced by the broken line through about 250 points that fits it best. What one step does to each point
is found by the exact method, which gives a small matrix; and a power of that matrix makes many steps (Galerkin's
method, with hat functions). The fit keeps the total chance and the mean memory.
"""

from collections.abc import Callable

import numpy as np

from planner.advice.jobs import Job
from planner.advice.memory.chances import MemoryChances
from planner.advice.memory.gains import Chances
from planner.rules.memory import MemoryGain

_DOUBLINGS = 5
STEPS_IN_A_LEAP = 1 << _DOUBLINGS
# The turns of memory between points. They are closest at 0 and at the cap, where the curve bends most.
WIDEST_GAP, _NARROWEST_GAP, _GAP_GROWTH = 100, 4, 1.15


def _points(cap: int) -> Chances:
    gap, edge = float(_NARROWEST_GAP), [0]
    while gap < WIDEST_GAP:
        edge.append(edge[-1] + round(gap))
        gap *= _GAP_GROWTH
    middle = np.linspace(1 + edge[-1], cap - edge[-1], (cap - 2 * edge[-1]) // WIDEST_GAP).round()
    return np.unique(np.concatenate((1 + np.array(edge), middle, cap - np.array(edge))))


class Leaper:
    def __init__(self, gain: MemoryGain) -> None:
        self._gain, self._points = gain, _points(gain.cap)
        self._amounts = np.arange(1, gain.cap + 1)
        count = len(self._points)
        # Each amount of memory is shared between the point before it and the point after it.
        position = np.interp(self._amounts, self._points, np.arange(count))
        self._before = np.minimum(position.astype(int), count - 2)
        self._share_after = position - self._before
        self._firsts = self._before.searchsorted(np.arange(count - 1))
        # The last row and column are for the heroes who have forgotten the spell.
        self._fit, self._leap = np.eye(count + 1), np.eye(count + 1)

    def learn(self, step: Callable[[MemoryChances], None]) -> Job[None]:
        """`step` must do the same whenever it is called."""
        overlaps, stepped = np.eye(len(self._leap)), np.eye(len(self._leap))
        for index, heights in enumerate(np.eye(len(self._leap))[:-1]):
            chances = MemoryChances(1, self._gain)
            self._draw(heights, chances)
            overlaps[:, index] = self._shares(chances)
            step(chances)
            stepped[:, index] = self._shares(chances)
            yield
        self._fit[:] = np.linalg.inv(overlaps)
        self._leap = self._fit @ stepped
        for _ in range(_DOUBLINGS):
            yield
            self._leap = self._leap @ self._leap

    def leap(self, chances: MemoryChances, times: int) -> None:
        heights = self._fit @ self._shares(chances)
        for _ in range(times):
            heights = self._leap @ heights
        self._draw(heights, chances)

    def _shares(self, chances: MemoryChances) -> Chances:
        known = chances.by_memory[1:]
        after = np.add.reduceat(known * self._share_after, self._firsts)
        shares = np.append(np.add.reduceat(known, self._firsts) - after, (0, chances.forgotten))
        shares[1:-1] += after
        return shares

    def _draw(self, heights: Chances, chances: MemoryChances) -> None:
        chances.by_memory[1:] = np.interp(self._amounts, self._points, heights[:-1])
        chances.forgotten = float(heights[-1])
