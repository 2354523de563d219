"""Finding, among many rows of numbers, those that are no higher than a given row in every column."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_, getitem


class RowIndex:
    """A growing set of rows. A subset of it is an int with a bit for each row, so one `&` compares them all."""

    def __init__(self, possible: Iterable[Sequence[int]]) -> None:
        """`possible` holds every row that may be added or asked about."""
        self._count = 0
        # For each column and number, highest first: the rows that have that number or less.
        self._at_most = [dict.fromkeys(sorted(set(column), reverse=True), 0) for column in zip(*possible, strict=True)]

    def add(self, row: Sequence[int]) -> None:
        bit = 1 << self._count
        self._count += 1
        for own, at_most in zip(row, self._at_most, strict=True):
            for number in at_most:
                if number < own:
                    break
                at_most[number] |= bit

    def no_higher_than(self, row: Sequence[int]) -> Iterator[int]:
        """Positions, in the order in which the rows were added."""
        subset: int = reduce(and_, map(getitem, self._at_most, row), (1 << self._count) - 1)
        while subset:
            lowest = subset & -subset
            yield lowest.bit_length() - 1
            subset ^= lowest
