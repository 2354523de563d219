"""Any table as aligned text, Markdown, MediaWiki or CSV. In each, a cell's text stays text."""

import csv
import io
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from planner.reports.table import Table

_FIGURE = re.compile(r"[+-]?[0-9][0-9,.]*%?")


def _grid(table: Table[Any]) -> list[list[str]]:
    rows = [[column.cell(record).words for column in table.columns] for record in table.records]
    return [[" ".join(text.split()) for text in row] for row in ([column.title for column in table.columns], *rows)]


def aligned(table: Table[Any]) -> str:
    grid = _grid(table)
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    grid.insert(1, ["-" * width for width in widths])
    pads = [str.rjust if column.numeric else str.ljust for column in table.columns]
    lines = ("  ".join(pad(text, width) for pad, text, width in zip(pads, row, widths, strict=True)) for row in grid)
    return "".join(line.rstrip() + "\n" for line in lines)


def markdown(table: Table[Any]) -> str:
    grid = [[re.sub(r"([\\`*_\[\]<>|~&$])", r"\\\1", text) for text in row] for row in _grid(table)]
    grid.insert(1, ["---:" if column.numeric else "---" for column in table.columns])
    return "".join(f"| {' | '.join(row)} |\n" for row in grid)


def mediawiki(table: Table[Any]) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[&<>|!\[\]{}~_]|'(?=')|(?<=')'|:(?=//)", lambda mark: f"&#{ord(mark[0])};", text)

    head, *rows = [[escaped(text) for text in row] for row in _grid(table)]
    body = "".join(f"|-\n| {' || '.join(row)}\n" for row in rows)
    return f'{{| class="wikitable sortable"\n! {" !! ".join(head)}\n{body}|}}\n'


def spreadsheet(table: Table[Any]) -> str:
    def inert(text: str) -> str:
        """A leading apostrophe stops a spreadsheet from running text as a formula."""
        text = text.replace("−", "-") if _FIGURE.fullmatch(text.replace("−", "-")) else text
        return "'" + text if text.startswith(("=", "+", "-", "@")) and not _FIGURE.fullmatch(text) else text

    out = io.StringIO()
    csv.writer(out).writerows([inert(text) for text in row] for row in _grid(table))
    return out.getvalue()


class Format(NamedTuple):
    title: str
    suffix: str
    write: Callable[[Table[Any]], str]
    encoding: str = "utf-8"


FORMATS = {
    "text": Format("Aligned text", ".txt", aligned),
    "markdown": Format("Markdown", ".md", markdown),
    "mediawiki": Format("MediaWiki", ".wiki", mediawiki),
    # Without the mark, Excel reads the file in the local code page.
    "csv": Format("CSV", ".csv", spreadsheet, "utf-8-sig"),
}
