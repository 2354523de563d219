"""Following a spell's memory through tries that come at a steady pace."""

from collections.abc import Callable, Sequence
from math import exp, expm1, inf, pi

from planner.advice.jobs import Job
from planner.advice.memory.chances import MemoryChances, RunOfTries
from planner.advice.memory.leaps import STEPS_IN_A_LEAP, WIDEST_GAP, Leaper
from planner.rules.memory import MemoryGain

_NEGLIGIBLE = 1e-6
_MOST_SUCCESSES_IN_A_RUN = 1.5  # On average. More would take longer to work out than a further run does.
_MOST_SUCCESSES_EVER = 13  # With that average, more in one run are too rare to count.
_STEPS_WORTH_LEAPING = 500  # Learning to leap takes about as long as this many steps.
_MOST_LEAPS_AT_ONCE = 32


def as_one_gain(gains: Sequence[MemoryGain]) -> MemoryGain:
    """No game rolls for more than the first of its gains."""
    total, *later = gains
    for gain in later:
        if gain.least != gain.most:
            raise NotImplementedError("A forecast can follow only one roll for each cast.")
        total = MemoryGain(total.least + gain.least, total.most + gain.most, min(total.cap + gain.least, gain.cap))
    return total


class SteadyCasting:
    """`lost_by(n)` is the memory that n turns from now take. It repeats its pattern each `period` turns."""

    def __init__(
        self, memory: int, gain: MemoryGain, success: float, every: int, lost_by: Callable[[int], int], period: int
    ) -> None:
        self.chances = MemoryChances(memory, gain)
        self.tries_made = 0
        self._gain, self._success, self._every, self._lost_by, self._period = gain, success, every, lost_by, period
        self._runs: dict[tuple[int, int], RunOfTries] = {}
        self._leaper: Leaper | None = None
        most_lost_in_a_try = max(lost_by(start + every) - lost_by(start) for start in range(period))
        by_loss = gain.least // max(most_lost_in_a_try, 1) + 1
        self._run_length = max(min(by_loss, int(_MOST_SUCCESSES_IN_A_RUN / success)), 1)
        if gain.cap <= _MOST_SUCCESSES_EVER * gain.most + 2 * gain.least:  # One run could meet both 0 and the cap.
            self._run_length = 1
        self._decay = self._decay_rate()

    def advance(self, wanted: int, left: int) -> Job[None]:
        """Make some tries: about `wanted` at the most, and no more than the `left` that are still to come."""
        length = min(self._run_length, left)
        leap = length * STEPS_IN_A_LEAP
        if not self._leaper and left > length * _STEPS_WORTH_LEAPING and self.tries_made >= self._tries_until_smooth():
            self._leaper = Leaper(self._gain)
            yield from self._leaper.learn(lambda chances: self._step(chances, length))
        if self._leaper and left > leap:
            leaps = max(min(min(wanted, left - 1) // leap, _MOST_LEAPS_AT_ONCE), 1)
            self._leaper.leap(self.chances, leaps)
            self.tries_made += leaps * leap
        else:
            self._step(self.chances, length)
            self.tries_made += length
        yield

    def _step(self, chances: MemoryChances, length: int) -> None:
        start = self.tries_made * self._every
        first_try = start + self._every
        key = (start % self._period, length)
        if key not in self._runs:
            lost = [self._lost_by(first_try + n * self._every) - self._lost_by(first_try) for n in range(length)]
            self._runs[key] = RunOfTries(lost, self._success, self._gain)
        chances.lose(self._lost_by(first_try) - self._lost_by(start))
        chances.make_tries(self._runs[key])

    def _tries_until_smooth(self) -> float:
        """At first the chances have a peak for each number of successes. Only a roll blurs those peaks."""
        least, most, _ = self._gain
        if least == most or self._period > 1:
            return inf
        mean, roll_variance = (least + most) / 2, ((most - least + 1) ** 2 - 1) / 12
        try_variance = self._success * (roll_variance + (1 - self._success) * mean**2)
        successes_to_blur = max((mean / pi) ** 2 / roll_variance, 100)
        return max(successes_to_blur / self._success, (6 * WIDEST_GAP) ** 2 / try_variance)

    @property
    def is_surely_forgotten(self) -> bool:
        return self.chances.forgotten > 1 - _NEGLIGIBLE

    def is_safe_for(self, tries: int) -> bool:
        """Lundberg's bound on ever falling to 0, with a term for each time that the cap may hold memory back."""
        allowed = _NEGLIGIBLE * exp(-self._decay * self._every) - (tries + 1) * exp(-self._decay * self._gain.cap)
        return allowed > 0 and self.chances.mean_decay(self._decay) < allowed

    def _decay_rate(self) -> float:
        """The largest rate r for which exp(−r × memory) does not grow on average; 0 where memory drifts down."""
        least, most, _ = self._gain
        sides = most - least + 1

        def growth(rate: float) -> float:
            gained = exp(-rate * least) * expm1(-rate * sides) / expm1(-rate) / sides
            return exp(rate * self._every) * (1 - self._success + self._success * gained)

        low, high = 0.0, min(1.0, 200 / self._every)
        for _ in range(30):
            middle = (low + high) / 2
            low, high = (middle, high) if growth(middle) <= 1 else (low, middle)
        return low
