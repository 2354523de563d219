import csv
import html
import io

import pytest

from planner.formats.table_text import aligned, markdown, mediawiki, spreadsheet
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
    assert list(csv.reader(io.StringIO(spreadsheet(table(name))))) == [[written, "AC"], [written, "-3"]]
