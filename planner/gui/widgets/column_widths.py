"""Sharing a table's width among its columns."""

from collections.abc import Sequence
from typing import Any

from planner.reports.table import Column, Table

# Words this long can be shortened and still be read.
_LONG = 12


def widths_in(table: Table[Any], natural: list[int], room: int) -> dict[int, int]:
    """By each column's place, without as many of the table's spare columns as must go for the rest to fit."""
    kept = dict(enumerate(natural))
    for key in table.spare:
        if sum(kept.values()) > room:
            kept = {index: width for index, width in kept.items() if table.columns[index].key is not key}
    return dict(zip(kept, _fitted([table.columns[index] for index in kept], list(kept.values()), room), strict=True))


def _fitted(columns: Sequence[Column[Any]], natural: list[int], room: int) -> list[int]:
    spare = room - sum(natural)
    if spare < 0:
        shares = [
            width if not column.numeric and len(column.sample) >= _LONG else 0
            for column, width in zip(columns, natural, strict=True)
        ]
        stretchy = [share if column.stretch else 0 for column, share in zip(columns, shares, strict=True)]
        if -spare <= sum(stretchy) // 4:
            shares = stretchy  # These keep room to spare, which the others do not.
        elif -spare > sum(shares) // 4:
            return natural  # It has to scroll in any case, so shortening would gain nothing.
    else:
        # A wide first column would put each name far from its figures, so only a later one takes most.
        shares = [
            (8 if index else 2) if column.stretch else 4 if column.bars else 1 for index, column in enumerate(columns)
        ]
    widths = [width + spare * share // max(sum(shares), 1) for width, share in zip(natural, shares, strict=True)]
    widths[-1] += room - sum(widths)  # Qt repaints no row beyond its last column.
    return widths
