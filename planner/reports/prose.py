"""Sentences and small grids as values. All of their text is plain text."""

from collections.abc import Iterable
from typing import NamedTuple

from planner.reports.wording import DIM, WARN, signed, span
from planner.rules.working import ADD, LIMIT, REMARK, START, Working

_SHORT = 34
LEAD, HEADING, ALARM = "lead", "heading", "alarm"


class Say(NamedTuple):
    text: str
    tone: str = ""
    style: str = ""
    action: object = None  # Offered as an Apply link.


class Row(NamedTuple):
    cells: tuple[str, ...]
    tone: str = ""
    bold: bool = False


class Grid(NamedTuple):
    """The first column holds words, and the rest figures."""

    rows: list[Row]


Prose = list[Say | Grid]


def lead(text: str, tone: str = "") -> Say:
    return Say(text, tone, LEAD)


def heading(text: str) -> Say:
    return Say(text, style=HEADING)


def alarm(text: str) -> Say:
    return Say(text, style=ALARM)


def notes(texts: Iterable[str | None]) -> Prose:
    return [Say(text, DIM) for text in texts if text]


def inexact(text: str) -> Say:
    return Say(f"Not exact: {text}", WARN)


def head(*titles: str) -> Row:
    return Row(titles, bold=True)


def working_grid(working: Working) -> Grid:
    """Each figure under its title, with every step and the running value."""
    rows = []
    for title, terms in working.sections.items():
        result = span(terms[-1].low, terms[-1].high)
        if len(terms) == 1 and len(title + terms[0].label) < _SHORT:
            rows.append(head(f"{title}: {terms[0].label}", "", result))
            continue
        rows.append(head(title, "", result))
        for term in terms:
            step = {ADD: signed(term.amount), START: "", REMARK: ""}.get(term.operation, "→")
            value = span(term.low, term.high)
            rows.append(Row((term.label, step, value), WARN if term.operation in (LIMIT, REMARK) else ""))
    return Grid(rows)
