"""The follower against real games, each with what was true inside the game beside it."""

import pytest

from tests.live.recorded import NAMES, disagreements

QUICK = ("slashem-0.0.7-books", "slashem-0.0.7-casting", "nethack-3.6-books", "fourk-screens")


@pytest.mark.parametrize("name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in NAMES])
def test_every_check_agrees(name):
    assert list(disagreements(name)) == []
