"""Adding what successful casts give to an array of chances, in which the index is an amount of memory.

A forecast does this thousands of times, so large arrays are kept and reused: fresh ones would double its time.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from planner.rules.memory import MemoryGain

Chances = NDArray[np.float64]


def moving_average(values: Chances, width: int) -> Chances:
    if width == 1:
        return values
    sums = values.cumsum()
    averages = sums[width - 1 :].copy()
    averages[1:] -= sums[:-width]
    averages /= width
    return averages


def _with_roll(chances: Chances, sides: int) -> Chances:
    """Adding a fair roll from 0 up is a moving average."""
    edge = np.zeros(sides - 1)
    return moving_average(np.concatenate((edge, chances, edge)), sides)


class FixedGains:
    """`successes` is the chance of each number of successes."""

    def __init__(self, gain: MemoryGain, successes: Chances) -> None:
        self._gain, self._weights = gain, successes[::-1].copy()
        # In rows as long as the gain, a success moves a chance down one row. So one product adds all the gains.
        rows = np.zeros((len(successes) + gain.cap // gain.least, gain.least))
        self._before = rows[len(successes) - 1 :].reshape(-1)
        self._sources = sliding_window_view(rows, len(successes), axis=0).swapaxes(1, 2)
        self._after = np.zeros((len(self._sources), gain.least))

    def added_to(self, chances: Chances) -> Chances:
        """As if there were no cap. The result holds only until the next call, and `chances` has one length."""
        self._before[: len(chances)] = chances
        np.matmul(self._weights, self._sources, out=self._after)
        return self._after.reshape(-1)

    def added_by_row(self, rows: Chances) -> Chances:
        """The sum of the rows, with one more success for each than for the last."""
        total = np.zeros((len(rows) + 1, self._gain.least))
        total[:-1, : rows.shape[1]] = rows[:, : self._gain.least]
        if rows.shape[1] > self._gain.least:  # By one, at the most.
            total[1:, 0] += rows[:, -1]
        return total.reshape(-1)


class RolledGains:
    """The same for a gain that is rolled."""

    def __init__(self, gain: MemoryGain, successes: Chances) -> None:
        self._gain, self._successes = gain, successes
        # Long enough that nothing wraps around, and a length that the Fourier transform is quick at.
        needed = gain.cap + len(successes) * gain.most
        self._length = min(odd << (needed // odd).bit_length() for odd in (1, 3, 5, 15, 25))
        self._spectrum = np.fft.rfft(self.added_by_row(successes[:, None]), self._length)

    def added_to(self, chances: Chances) -> Chances:
        if len(self._successes) == 2:  # For one try the plain way is quicker.
            total = self.added_by_row(self._successes[:, None] * chances)
            return np.append(total, np.zeros(max(self._gain.cap - len(total), 0)))
        spectrum = np.fft.rfft(chances, self._length)
        spectrum *= self._spectrum
        return np.fft.irfft(spectrum, self._length)

    def added_by_row(self, rows: Chances) -> Chances:
        least, most, _ = self._gain
        total: Chances = rows[-1]
        for row in rows[-2::-1]:
            total = np.concatenate((np.zeros(least), _with_roll(total, most - least + 1)))
            total[: len(row)] += row
        return total
