"""A table as a value. Its cells are worked out only when something asks for them."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from planner.reports.spans import Span, spans_of, text_of
from planner.reports.tones import Tone

R = TypeVar("R")


class Cell(NamedTuple):
    text: str
    key: float | None = None  # What a numeric column sorts by. None goes last.
    tone: Tone = Tone.PLAIN
    bar: float | None = None  # From 0 to 1, in the tone's colour, before the text. Its column needs `bars`.
    heat: float | None = None  # From 0, good, to 1.
    bold: bool = False
    checked: bool | None = None
    badge: str = ""
    tip: str = ""
    chip: bool = False  # The text stands on a chip of its tone.
    chips: tuple[Span, ...] = ()  # These follow the text.
    spans: tuple[Span, ...] = ()  # The same text in parts, where they differ in look. See `mixed_cell`.
    letter: str = ""  # The game's letter, before the text.
    school: str = ""  # Its colour is marked before the text.
    button: bool = False  # The text is a button's.

    @property
    def words(self) -> str:
        """All that the cell shows, as text."""
        chips = [chip.text for chip in self.chips]
        return " ".join(filter(None, [self.text, *chips, self.badge, "✓" if self.checked else ""]))


BLANK = Cell("")


def mixed_cell(*parts: str | Span, key: float | None = None, tip: str = "") -> Cell:
    spans = spans_of(*parts)
    return Cell(text_of(spans), key, tip=tip, spans=spans)


class Column(Struct, Generic[R], frozen=True):
    title: str
    cell: Callable[[R], Cell]
    sample: str  # Text as wide as the column needs to be.
    numeric: bool = True
    tip: str = ""
    stretch: bool = False
    bars: bool = False  # Keep room for a bar beside the sample.
    current: bool = False  # Its title is marked, as for the loadout that is worn.
    key: Enum | None = None  # For code that picks out a column, which must not go by its title.


def words_column(
    title: str, cell: Callable[[R], Cell], sample: str, *, stretch: bool = False, tip: str = "", key: Enum | None = None
) -> Column[R]:
    return Column(title, cell, sample, numeric=False, tip=tip, stretch=stretch, key=key)


class Table(Struct, Generic[R], frozen=True):
    title: str
    columns: Sequence[Column[R]]
    records: Sequence[R]
    empty: str = "Nothing to show."
    # The heading that a record comes under. The window shows it as a row wherever it changes; exports leave it out.
    heading: Callable[[R], str] | None = None
    searched: Callable[[R], str] | None = None  # The words that a search looks in, if not the first cell's.
    unmatched: str = "Nothing matches."
    spare: Sequence[Enum] = ()  # The keys of columns that the window hides, first to last, where it is short of room.

    def with_records(self, records: Sequence[R]) -> "Table[R]":
        return replace(self, records=records)

    def matching(self, text: str) -> "Table[R]":
        """The rows whose first cell has every word of `text`, anywhere."""
        words = text.casefold().split()
        if not words:
            return self
        words_of = self.searched or (lambda record: self.columns[0].cell(record).text)
        records = [record for record in self.records if all(word in words_of(record).casefold() for word in words)]
        return replace(self, records=records, empty=self.unmatched)

    def best_match(self, text: str) -> R | None:
        """Of rows that match: the name that is `text`, or else the first that starts with it, or else the first."""
        typed = " ".join(text.casefold().split())

        def distance(record: R) -> tuple[bool, bool]:
            name = self.columns[0].cell(record).text.casefold().lstrip("+−0123456789 ")
            return name != typed, not name.startswith(typed)

        return min(self.records, key=distance, default=None)

    def sorted_by(self, column: int, *, descending: bool) -> "Table[R]":
        """Records stay under their headings."""
        cell, sign = self.columns[column].cell, -1 if descending else 1

        def order(record: R) -> float:
            key = cell(record).key
            return float("inf") if key is None else sign * key

        if self.columns[column].numeric:
            records = sorted(self.records, key=order)
        else:
            records = sorted(self.records, key=lambda record: cell(record).text.casefold(), reverse=descending)
        if heading := self.heading:
            headings = list(dict.fromkeys(map(heading, self.records)))
            records.sort(key=lambda record: headings.index(heading(record)))
        return self.with_records(records)
