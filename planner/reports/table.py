"""A table as a value. Its cells are worked out only when something asks for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from planner.reports.tones import Tone

R = TypeVar("R")


class Cell(NamedTuple):
    text: str
    key: float | None = None  # What a numeric column sorts by. None goes last.
    tone: Tone = Tone.PLAIN
    bar: float | None = None  # From 0 to 1.
    heat: float | None = None  # From 0, good, to 1.
    bold: bool = False
    checked: bool | None = None
    badge: str = ""
    tip: str = ""

    @property
    def words(self) -> str:
        """All that the cell shows, as text."""
        return " ".join(filter(None, [self.text, self.badge, "✓" if self.checked else ""]))


BLANK = Cell("")


@dataclass(frozen=True)
class Column(Generic[R]):
    title: str
    cell: Callable[[R], Cell]
    sample: str  # Text as wide as the column needs to be.
    numeric: bool = True
    tip: str = ""
    stretch: bool = False


def words_column(
    title: str, cell: Callable[[R], Cell], sample: str, *, stretch: bool = False, tip: str = ""
) -> Column[R]:
    return Column(title, cell, sample, numeric=False, tip=tip, stretch=stretch)


@dataclass(frozen=True)
class Table(Generic[R]):
    title: str
    columns: Sequence[Column[R]]
    records: Sequence[R]
    empty: str = "Nothing to show."

    def with_records(self, records: Sequence[R]) -> "Table[R]":
        return Table(self.title, self.columns, records, self.empty)

    def matching(self, text: str) -> "Table[R]":
        """The rows whose first cell has every word of `text`, anywhere."""
        words = text.casefold().split()
        if not words:
            return self
        name = self.columns[0].cell
        records = [record for record in self.records if all(word in name(record).text.casefold() for word in words)]
        return Table(self.title, self.columns, records, "Nothing matches.")

    def best_match(self, text: str) -> R | None:
        """Of rows that match: the name that is `text`, or else the first that starts with it, or else the first."""
        typed = " ".join(text.casefold().split())

        def distance(record: R) -> tuple[bool, bool]:
            name = self.columns[0].cell(record).text.casefold().lstrip("+−0123456789 ")
            return name != typed, not name.startswith(typed)

        return min(self.records, key=distance, default=None)

    def sorted_by(self, column: int, *, descending: bool) -> "Table[R]":
        cell, numeric = self.columns[column].cell, self.columns[column].numeric
        if not numeric:
            return self.with_records(sorted(self.records, key=lambda r: cell(r).text.casefold(), reverse=descending))
        sign = -1 if descending else 1

        def order(record: R) -> float:
            key = cell(record).key
            return float("inf") if key is None else sign * key

        return self.with_records(sorted(self.records, key=order))
