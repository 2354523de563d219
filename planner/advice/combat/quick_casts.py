"""The casts that a kill takes on average, fast enough to rank every spell against every monster.

If P(z) generates one cast's damage, then 1 / (1 − P(z)) generates the number of casts after which the total damage
stands at each figure. A kill takes the sum of those that leave the monster alive. Both are products of spectra, taken
on a circle a little inside |z| = 1, so no distribution of damage is ever made. The result is right to 1 part in 10⁵.
"""

from functools import lru_cache

import numpy
from numpy.typing import NDArray

from planner.rules.rolls import Roll
from planner.rules.strike import Strike

Spectrum = NDArray[numpy.complex128]
# What is left of a term after going once round the transform, and so the share by which it wraps onto the others.
_FADE = 1e-6


@lru_cache(maxsize=32)
def _fading(size: int) -> NDArray[numpy.float64]:
    return _FADE ** (numpy.arange(size, dtype=numpy.float64) / size)


def _chances(roll: Roll, size: int) -> NDArray[numpy.float64]:
    """By the figure rolled, with a negative one as 0."""
    figures, chances = zip(*roll.chances, strict=True)
    return numpy.bincount(numpy.maximum(figures, 0), chances, size)[:size].astype(numpy.float64)


@lru_cache(maxsize=512)
def _damage(roll: Roll, size: int) -> Spectrum:
    return numpy.fft.rfft(_chances(roll, size) * _fading(size))


@lru_cache(maxsize=256)
def _survival(hp: Roll) -> tuple[int, Spectrum]:
    """The size of the transform, and the weights that sum a spectrum over the totals that the monster outlives."""
    size = 1 << (2 * hp.most).bit_length()
    outlives = 1 - numpy.cumsum(_chances(hp, size))
    outlives[hp.most :] = 0
    weights = numpy.fft.rfft(outlives / _fading(size)).conj() / size
    weights[1:-1] *= 2  # Each of these stands for its mirror image too.
    return size, weights


def quick_mean_casts(strike: Strike, hp: Roll) -> float:
    """For a strike that can kill, and that does not read the monster's HP."""
    size, weights = _survival(hp)
    cast: Spectrum | float = 1.0
    for hit in strike.hits:
        once = _damage(hit.full, size) * (hit.lands * (1 - hit.resist_chance) * (1 - hit.kills)) + (1 - hit.lands)
        if hit.resist_chance:
            once += _damage(hit.resisted, size) * (hit.lands * hit.resist_chance)
        cast *= once if hit.counts == (1,) else sum(once**count for count in hit.counts) / len(hit.counts)
    return float(numpy.dot(weights, 1 / (1 - cast)).real)
