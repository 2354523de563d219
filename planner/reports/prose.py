"""Sentences and small grids as values. All of their text is plain text."""

from collections.abc import Iterable
from typing import NamedTuple

from planner.reports.tones import Tone
from planner.reports.wording import signed, span
from planner.rules.working import ADD, LIMIT, REMARK, START, Working

_SHORT = 34
LEAD, HEADING, ALARM = "lead", "heading", "alarm"


class Paragraph(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    style: str = ""
    action: object = None  # Offered as an Apply link.


class Row(NamedTuple):
    cells: tuple[str, ...]
    tone: Tone = Tone.PLAIN
    bold: bool = False


class Grid(NamedTuple):
    """The first column holds words, and the rest figures."""

    rows: list[Row]


Prose = list[Paragraph | Grid]


def lead(text: str, tone: Tone = Tone.PLAIN) -> Paragraph:
    return Paragraph(text, tone, LEAD)


def heading(text: str) -> Paragraph:
    return Paragraph(text, style=HEADING)


def alarm(text: str) -> Paragraph:
    return Paragraph(text, style=ALARM)


def notes(texts: Iterable[str | None]) -> Prose:
    return [Paragraph(text, Tone.DIM) for text in texts if text]


def inexact(text: str) -> Paragraph:
    return Paragraph(f"Not exact: {text}", Tone.WARN)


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
            rows.append(Row((term.label, step, value), Tone.WARN if term.operation in (LIMIT, REMARK) else Tone.PLAIN))
    return Grid(rows)
