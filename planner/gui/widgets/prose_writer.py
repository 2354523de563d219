"""Writes a report's prose into a text document, rewriting only the lines that changed.

Grids are lines with tab stops. Qt lays an HTML table out several times over, which took most of a frame.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from planner.gui.widgets.theme import Colours, blend, bold
from planner.reports.prose import ALARM, HEADING, LEAD, LINE_BREAK, Grid, Paragraph, Prose, TextStyle
from planner.reports.spans import Span
from planner.reports.tones import Tone


class _Line(NamedTuple):
    text: str
    tone: Tone
    heavy: bool
    style: TextStyle
    above: int
    below: int
    tabs: tuple[int, ...] = ()
    spans: tuple[Span, ...] = ()


class ProseWriter:
    """For one font, width and set of colours."""

    def __init__(self, document: QTextDocument, font: QFont, width: int, colours: Colours) -> None:
        self._document, self._colours = document, colours
        self._metrics = (QFontMetrics(font), QFontMetrics(bold(font)))
        self._gap = self._metrics[0].height() * 2 // 5
        self._space = self._metrics[0].height() * 2 // 3  # Between paragraphs. Qt overlaps the margins that meet.
        self._width = width - 4
        self._lines: list[_Line] = []
        self._advance = lru_cache(maxsize=1024)(self._measure)
        self._formats = lru_cache(maxsize=64)(self._make_formats)
        document.setUndoRedoEnabled(False)
        document.setPlainText("")
        document.setDocumentMargin(1)

    def _measure(self, text: str, heavy: bool) -> int:
        return self._metrics[heavy].horizontalAdvance(text)

    def _wrapped(self, text: str, heavy: bool, room: int) -> str:
        """Broken by hand, so that a long label never runs into the figures."""
        if self._advance(text, heavy) <= room:
            return text
        lines = [""]
        for word in text.split():
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if not lines[-1] or self._advance(longer, heavy) <= room:
                lines[-1] = longer
            else:
                lines.append(f"  {word}")
        return LINE_BREAK.join(lines)

    def _of_grid(self, grid: Grid) -> list[_Line]:
        count = max((len(row.cells) for row in grid.rows), default=0)
        widths = [
            max(self._advance(row.cells[column], row.bold) for row in grid.rows if column < len(row.cells))
            for column in range(count)
        ]
        # On a wide page the figures stay near their labels.
        width = min(self._width, sum(widths) + count * 12 * self._gap)
        spacing = min(
            max((width - sum(widths)) // max(count, 1), 2 * self._gap), 12 * self._gap if count > 3 else 4 * self._gap
        )
        tabs: list[int] = []
        for column_width in reversed(widths[1:]):
            tabs.insert(0, width)
            width -= column_width + spacing
        last = len(grid.rows) - 1
        return [
            _Line(
                "\t".join((self._wrapped(row.cells[0], row.bold, width), *row.cells[1:])),
                row.tone,
                row.bold,
                TextStyle.BODY,
                self._space if index == 0 or row.bold else self._space // 2,
                self._space if index == last else self._space // 2,
                tuple(tabs),
            )
            for index, row in enumerate(grid.rows)
        ]

    def _of_paragraph(self, paragraph: Paragraph) -> _Line:
        text, style = paragraph.text.replace("\n", " "), paragraph.style
        above, below = (2 * self._space, self._gap) if style == HEADING else (0, self._space)
        heavy = style in (LEAD, HEADING, ALARM)
        return _Line(text, paragraph.tone, heavy, style, above, below, spans=paragraph.spans)

    def _make_formats(self, line: _Line) -> tuple[QTextBlockFormat, QTextCharFormat]:
        colours, block, letters = self._colours, QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(line.above)
        block.setBottomMargin(line.below)
        block.setTabPositions([QTextOption.Tab(place, QTextOption.TabType.RightTab) for place in line.tabs])
        letters.setForeground(colours.of(line.tone))
        if line.style == ALARM:
            block.setBackground(colours.bad_ground)
            letters.setForeground(colours.bad)
        elif line.style == HEADING:
            letters.setFontCapitalization(QFont.Capitalization.AllUppercase)
            letters.setForeground(colours.dim)
            letters.setProperty(QTextCharFormat.Property.FontSizeAdjustment, -1)
        elif line.heavy and line.style == TextStyle.BODY and line.tabs:
            block.setBackground(blend(colours.track, colours.base, 0.6))
        if line.heavy:
            letters.setFontWeight(QFont.Weight.Bold)
        return block, letters

    def _fill(self, cursor: QTextCursor, line: _Line) -> None:
        block, letters = self._formats(plain := line._replace(text="", spans=()))
        cursor.setBlockFormat(block)
        cursor.insertText("" if line.spans else line.text, letters)
        for span in line.spans:
            look = plain._replace(tone=span.tone or line.tone, heavy=span.bold or line.heavy)
            cursor.insertText(span.text.replace("\n", " "), self._formats(look)[1])

    def write(self, prose: Prose) -> None:
        lines: list[_Line] = []
        for block in prose:
            lines += self._of_grid(block) if isinstance(block, Grid) else [self._of_paragraph(block)]
        lines = lines or [_Line("", Tone.PLAIN, False, TextStyle.BODY, 0, 0)]
        cursor, move, keep = QTextCursor(self._document), QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor
        old, self._lines = self._lines, lines
        cursor.beginEditBlock()
        for index, line in enumerate(lines):
            if index >= len(old):
                cursor.movePosition(move.End)
                if index:
                    cursor.insertBlock()
                self._fill(cursor, line)
            elif line != old[index]:
                cursor.setPosition(self._document.findBlockByNumber(index).position())
                cursor.movePosition(move.EndOfBlock, keep)
                self._fill(cursor, line)
        if len(old) > len(lines):
            cursor.setPosition(self._document.findBlockByNumber(len(lines)).position() - 1)
            cursor.movePosition(move.End, keep)
            cursor.removeSelectedText()
        cursor.endEditBlock()
