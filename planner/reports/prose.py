"""Sentences and small grids as values. All of their text is plain text."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from planner.reports.places import Link
from planner.reports.spans import Span, spans_of, text_of
from planner.reports.tones import Tone
from planner.reports.wording import signed, span
from planner.rules.working import Operation, Term, Working

_SHORT = 34
LINE_BREAK = "\u2028"  # Begins a new line in the same paragraph.


class TextStyle(Enum):
    BODY = auto()
    LEAD = auto()
    HEADING = auto()
    ALARM = auto()


LEAD, HEADING, ALARM = TextStyle.LEAD, TextStyle.HEADING, TextStyle.ALARM


class Paragraph(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    style: TextStyle = TextStyle.BODY
    spans: tuple[Span, ...] = ()  # The same text in parts, where they differ in look. See `phrase`.


class Suggestion(Struct, frozen=True):
    """Something worth doing, and the button that does it."""

    sentence: Paragraph
    detail: str = ""
    button: str = ""
    action: Link | None = None


class Row(Struct, frozen=True):
    cells: tuple[str, ...]
    tone: Tone = Tone.PLAIN
    bold: bool = False


class Grid(Struct, frozen=True):
    """The first column holds words, and the rest figures."""

    rows: list[Row]


Prose = list[Paragraph | Grid]


def phrase(*parts: str | Span, tone: Tone = Tone.PLAIN, style: TextStyle = TextStyle.BODY) -> Paragraph:
    """A paragraph with bold, toned or linked parts: `phrase("Cast ", strong("sleep"), " first.")`."""
    spans = spans_of(*parts)
    return Paragraph(text_of(spans), tone, style, spans=spans)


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
            step = {Operation.ADD: signed(term.amount), Operation.START: "", Operation.REMARK: ""}.get(
                term.operation, "→"
            )
            value = span(term.low, term.high)
            rows.append(
                Row(
                    (term.label, step, value),
                    Tone.WARN if term.operation in (Operation.LIMIT, Operation.REMARK) else Tone.PLAIN,
                )
            )
    return Grid(rows)


def terms_grid(title: str, terms: list[Term]) -> Grid:
    working = Working()
    working.sections[title] = terms
    return working_grid(working)
