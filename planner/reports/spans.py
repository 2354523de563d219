"""A run of plain text with one look: part of a sentence, part of a cell, or a chip."""

from msgspec import Struct

from planner.reports.places import Link
from planner.reports.tones import Tone


class Span(Struct, frozen=True):
    text: str
    tone: Tone = Tone.PLAIN
    bold: bool = False
    action: Link | None = None  # With one, the span is a link.


def strong(text: str, tone: Tone = Tone.PLAIN) -> Span:
    return Span(text, tone, bold=True)


def spans_of(*parts: str | Span) -> tuple[Span, ...]:
    return tuple(Span(part) if isinstance(part, str) else part for part in parts)


def text_of(spans: tuple[Span, ...]) -> str:
    return "".join(span.text for span in spans)
