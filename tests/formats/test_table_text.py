import csv
import html
import io

import pytest

from planner.formats.table_text import aligned, comma_separated, markdown, mediawiki, printed, tab_separated
from planner.reports.table import Cell, Column, Table, words_column


def table(name):
    return Table("T", [words_column(name, Cell, ""), Column("AC", lambda _: Cell("−3", -3), "")], [name])


def test_aligned_text():
    assert aligned(table("robe")) == "robe  AC\n----  --\nrobe  −3\n"


@pytest.mark.parametrize(("name", "written"), [("<b>x</b>", r"\<b\>x\</b\>"), ("a|b", r"a\|b"), ("*a*\nb", r"\*a\* b")])
def test_markdown_keeps_text_as_text(name, written):
    assert markdown(table(name)).splitlines() == [f"| {written} | AC |", "| --- | ---: |", f"| {written} | −3 |"]


@pytest.mark.parametrize("name", ["<b>x</b>", "a|b", "a!!b", "{{x}}", "[[x]]", "''x''", "~~~~", "&amp;"])
def test_mediawiki_keeps_text_as_text(name):
    cell = mediawiki(table(name)).splitlines()[3].removeprefix("| ").partition(" || ")[0]
    assert html.unescape(cell) == name
    assert not set(cell) & set("<|!{['~")


@pytest.mark.parametrize(
    ("name", "written"), [("=1+1", "'=1+1"), ("+3 robe", "'+3 robe"), ("@x", "'@x"), ("\t=1", "'=1"), ('a,"b', 'a,"b')]
)
def test_a_spreadsheet_runs_no_text_but_reads_numbers(name, written):
    assert list(csv.reader(io.StringIO(comma_separated(table(name))))) == [[written, "AC"], [written, "-3"]]


@pytest.mark.parametrize(
    ("shown", "written"),
    [
        ("12,500", "12500"),
        ("−1,234,567.5", "-1234567.5"),
        ("15,001+", "15001+"),
        ("1,000–2,000 HP", "1000–2000 HP"),
        ("1,2,300", "1,2,300"),
    ],
)
def test_only_a_spreadsheet_loses_the_thousands_separators(shown, written):
    numbers = Table("T", [words_column("Name", Cell, ""), Column("At 1,000", lambda _: Cell(shown), "")], ["My 2,000"])
    wanted = [["Name", "At 1,000"], ["My 2,000", written]]
    assert list(csv.reader(io.StringIO(comma_separated(numbers)))) == wanted
    assert [line.split("\t") for line in tab_separated(numbers).splitlines()] == wanted
    assert all(shown in write(numbers) for write in (aligned, markdown, mediawiki))


def test_excel_is_csv_behind_a_byte_order_mark():
    assert printed(table("✓"), "csv") == "✓,AC\r\n✓,-3\r\n".encode()
    assert printed(table("✓"), "excel") == b"\xef\xbb\xbf" + printed(table("✓"), "csv")
