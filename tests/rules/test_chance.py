import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.rules.chance import Distribution, certain, dice, die, either, sum_of, uniform

ROLLS = st.dictionaries(st.integers(-6, 6) | st.just(10**9), st.floats(0.01, 1), min_size=1).map(
    lambda weights: Distribution((value, weight / sum(weights.values())) for value, weight in weights.items())
)


def closely(roll):
    return pytest.approx(dict(roll), rel=1e-9, abs=0)


@given(ROLLS, ROLLS)
@pytest.mark.slow
def test_a_sum_is_that_of_every_pair(first, second):
    assert dict(first.plus(second)) == closely(first.bind(lambda a: second.map(lambda b: a + b)))


@pytest.mark.parametrize("times", [0, 1, 2, 7, 10])
def test_repeated_dice_keep_even_their_rarest_outcomes(times):
    assert dict(dice(16, 6).repeated(times)) == closely(dice(16 * times, 6))


def test_a_sum_of_wide_rolls():
    assert dict(uniform(1, 1_500).plus(die(1_500))) == closely(dice(2, 1_500))


def test_a_sum_of_unlike_rolls():
    assert sum_of([]) == certain(0)
    assert dict(sum_of([die(2), certain(-3), either(0.5, 0, 10)])) == {-2: 0.25, -1: 0.25, 8: 0.25, 9: 0.25}
