"""The chance of each amount of memory, carried exactly through a run of tries at a time.

A run is so short that it loses no more memory than the least that a successful cast adds. That makes it simple:

- The spell is forgotten only if it runs out before the run's first success.
- Only the last success can be cut short by the cap in a way that still shows at the end of the run.

So the result depends on the number of successes, and near 0 and the cap on when the first and the last one came.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from planner.advice.memory.gains import Chances, FixedGains, RolledGains, moving_average
from planner.rules.memory import MemoryGain

_TOO_RARE = 1e-7  # So many successes in one run that they come less often than this are left out.


class RunOfTries:
    """`lost[i]` is the memory that is lost from the run's first try to its try `i`."""

    def __init__(self, lost: Sequence[int], success: float, gain: MemoryGain) -> None:
        tries, failure = len(lost), 1 - success
        self.lost = lost[-1]
        binomial = _binomial_table(tries, success)
        # Each of these three has a row for each number of successes, and gives its chance.
        self.successes: Chances = binomial[:, tries]
        # The same, with the first success in time for a hero who starts with 0, 1, 2... turns of memory.
        in_time = np.searchsorted(lost, np.arange(self.lost + 1))
        self.forgets: Chances = np.power(failure, in_time, dtype=np.float64)
        self.saved: Chances = self.successes[:, None] - self.forgets * binomial[:, tries - in_time]
        # The same, with the last success at least 0, 1, 2... turns of memory after the run's first try.
        self.ends_late: Chances = self.successes[:, None] - binomial[:, in_time] * failure ** (tries - in_time)
        self.gains = (FixedGains if gain.least == gain.most else RolledGains)(gain, self.successes)


def _binomial_table(tries: int, success: float) -> Chances:
    """The chance of each number of successes (the row) in each number of tries (the column)."""
    table = np.zeros((tries + 1, tries + 1))
    table[0, 0] = 1
    for done in range(tries):
        table[done + 1] = table[done] * (1 - success)
        table[done + 1, 1:] += table[done, :-1] * success
    likely = int(table[tries].cumsum().searchsorted(1 - _TOO_RARE)) + 1
    kept: Chances = table[:, :likely].T / table[tries, :likely].sum()
    return kept


@lru_cache(maxsize=1)  # A forecast asks for the same again and again.
def _decays(rate: float, cap: int) -> NDArray[np.float64]:
    decays: NDArray[np.float64] = np.exp(np.maximum(-rate * np.arange(cap + 1), -700))
    return decays


class MemoryChances:
    def __init__(self, memory: int, gain: MemoryGain) -> None:
        self.gain = gain
        self.forgotten = 0.0
        self.by_memory: Chances = np.zeros(gain.cap + 1)
        # A hero may start above the cap, and stays there until a cast succeeds.
        self._start, self._still_above_cap = memory, 1.0
        self._come_under_cap()

    def _come_under_cap(self) -> None:
        if self._start <= 0:
            self.forgotten += self._still_above_cap
        elif self._start <= self.gain.cap:
            self.by_memory[self._start] += self._still_above_cap
        else:
            return
        self._still_above_cap = 0.0

    def lose(self, turns: int) -> None:
        self.forgotten += float(self.by_memory[: turns + 1].sum())
        left = self.by_memory[turns + 1 :]
        self.by_memory[1 : len(left) + 1] = left
        self.by_memory[len(left) + 1 :] = 0
        self._start -= turns
        self._come_under_cap()

    def make_tries(self, run: RunOfTries) -> None:
        at_risk, safe = self.by_memory[: run.lost + 1], self.by_memory[run.lost + 1 :]
        self.forgotten += float(at_risk @ run.forgets)
        saved = run.gains.added_by_row(at_risk * run.saved)[run.lost + 1 :]
        near_cap = self._near_cap(safe, run)
        self.by_memory[1:] = run.gains.added_to(safe)[: self.gain.cap]
        self.by_memory[-len(near_cap) :] = near_cap
        self.by_memory[1 : len(saved) + 1] += saved
        self._start, self._still_above_cap = self._start - run.lost, self._still_above_cap * float(run.successes[0])
        self._come_under_cap()

    def _near_cap(self, safe: Chances, run: RunOfTries) -> Chances:
        """A hero ends at or above an amount if the gains reach it, and the last success comes late enough."""
        least, most, most_successes = self.gain.least, self.gain.most, len(run.successes) - 1
        reaching = safe[-most_successes * most - 1 :]
        at_least = np.concatenate((reaching[::-1].cumsum()[::-1], np.zeros(run.lost))) + self._still_above_cap
        ends_at_least = np.zeros(run.lost + 2)
        ends_at_least[0] = run.successes[0] * safe[-1]
        for count in range(1, most_successes + 1):
            at_least = moving_average(at_least, most - least + 1)
            start = (most_successes - count) * most
            ends_at_least[:-1] += run.ends_late[count] * at_least[start : start + run.lost + 1]
        return ends_at_least[:-1] - ends_at_least[1:]

    def quantiles(self, *shares: float) -> list[int]:
        """The memory at or below which each share of heroes is."""
        amounts = (self.by_memory.cumsum() + self.forgotten).searchsorted(shares)
        return [int(amount) if amount <= self.gain.cap else max(self._start, self.gain.cap) for amount in amounts]

    def mean_decay(self, rate: float) -> float:
        """The mean of exp(−rate × memory), over the heroes who still know the spell."""
        decays = _decays(rate, self.gain.cap)
        return float(self.by_memory @ decays + self._still_above_cap * decays[-1])
