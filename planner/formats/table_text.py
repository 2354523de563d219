"""Any table as aligned text, Markdown, MediaWiki, CSV or tab-separated text. In each, a cell's text stays text."""

import csv
import io
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from planner.reports.table import Table

_NUMBER = re.compile(r"[+-]?[0-9][0-9,.]*%?")
_GROUPED_DIGITS = re.compile(r"(?<![0-9,.])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9]|,[0-9])")
# These read the same in every code page. Each is one character, so that the columns stay in line.
_ASCII_SIGNS = str.maketrans("✓★–−×", "+*--x")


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


def _spreadsheet_cell(text: str, *, numeric: bool) -> str:
    with_hyphens = text.replace("−", "-")
    is_number = bool(_NUMBER.fullmatch(with_hyphens))
    if numeric or is_number:
        # Where the comma is the decimal mark, a spreadsheet would read 12,500 as 12.5.
        text = _GROUPED_DIGITS.sub(lambda digits: digits[0].replace(",", ""), with_hyphens if is_number else text)
    return text if is_number else _not_a_formula(text)


def _not_a_formula(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    return "'" + text if text.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text) else text


def _delimited(table: Table[Any], dialect: type[csv.Dialect]) -> str:
    titles, *rows = _grid(table)
    out = io.StringIO()
    writer = csv.writer(out, dialect)
    writer.writerow(map(_not_a_formula, titles))
    for row in rows:
        writer.writerow(
            _spreadsheet_cell(text, numeric=column.numeric) for text, column in zip(row, table.columns, strict=True)
        )
    return out.getvalue()


def comma_separated(table: Table[Any]) -> str:
    return _delimited(table, csv.excel)


def tab_separated(table: Table[Any]) -> str:
    """What a spreadsheet splits into cells when it is pasted."""
    return _delimited(table, csv.excel_tab)


class Format(NamedTuple):
    title: str
    suffix: str
    write: Callable[[Table[Any]], str]
    encoding: str = "utf-8"


FORMATS = {
    "text": Format("Aligned text", ".txt", aligned),
    "markdown": Format("Markdown", ".md", markdown),
    "mediawiki": Format("MediaWiki", ".wiki", mediawiki),
    # Without the byte order mark, Excel reads the file in the local code page.
    "csv": Format("CSV", ".csv", comma_separated, "utf-8-sig"),
    "tsv": Format("Tab-separated, for a spreadsheet", ".tsv", tab_separated, "utf-8-sig"),
}
EXCEL = "excel"


def printed(table: Table[Any], format_name: str, *, reader_expects_utf_8: bool = True) -> bytes:
    """What `table` prints. Only `excel` has the byte order mark, which would trip a program that reads a pipe."""
    if format_name == "text" and not reader_expects_utf_8:
        return aligned(table).translate(_ASCII_SIGNS).encode()
    if format_name == EXCEL:
        return comma_separated(table).encode("utf-8-sig")
    return FORMATS[format_name].write(table).encode()
