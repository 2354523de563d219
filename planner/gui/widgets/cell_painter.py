"""Paints a table's cells straight from their report values, with no call to the model for each role."""

from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPixmap, QStaticText
from PySide6.QtWidgets import QWidget

from planner.gui.widgets import painting
from planner.gui.widgets.painting import CENTRE, ELIDE, LEFT, RIGHT
from planner.gui.widgets.theme import blend, bold, colours, heading_font
from planner.reports.spans import Span
from planner.reports.table import Cell
from planner.reports.tones import Tone

_SHADES = 20
_PLAIN_TEXT = Qt.TextFormat.PlainText
# In lines of text.
BAR_LENGTH, _LONGEST_BAR = 4, 12


class CellPainter:
    """Made anew whenever the font or the colours change."""

    def __init__(self, view: QWidget) -> None:
        now = self._colours = colours()
        self._ratio = view.devicePixelRatioF()
        self._fonts = (view.font(), bold(view.font()))
        self._metrics = tuple(map(QFontMetrics, self._fonts))
        self.line = self._metrics[0].height()
        self.pad = round(self.line * 0.5)
        self._pens = {tone: now.of(tone) for tone in Tone}
        shares = [step / _SHADES for step in range(_SHADES + 1)]
        good, warn, bad = (blend(now.of(tone), now.ground(tone), 0.1) for tone in (Tone.GOOD, Tone.WARN, Tone.BAD))
        self._heats = [blend(warn, good, 2 * s) if s < 0.5 else blend(bad, warn, 2 * s - 1) for s in shares]
        self._boxes = [self._tick_box(checked=checked) for checked in (False, True)]
        self._fitted = lru_cache(maxsize=300)(self._lay_out)
        self._advance = lru_cache(maxsize=600)(self._measure)
        self._chip_width = lru_cache(maxsize=400)(partial(painting.chip_width, self._metrics[0]))
        self._chip = lru_cache(maxsize=400)(self._make_chip)
        self._style: tuple[Tone, bool] | None = None

    def begin(self) -> None:
        """Call it whenever something else has used the painter."""
        self._style = None

    def _lay_out(self, text: str, width: int, heavy: bool) -> tuple[QStaticText, int]:
        """With its width. Text that was laid out before is drawn in a quarter of the time."""
        text = text.replace("\n", " ")
        if self._advance(text, heavy) >= width:
            text = self._metrics[heavy].elidedText(text, ELIDE, width)
        laid_out = QStaticText(text)
        laid_out.setTextFormat(_PLAIN_TEXT)
        return laid_out, self._advance(text, heavy)

    def _write(
        self, painter: QPainter, text: str, x: int, y: int, width: int, height: int, heavy: bool, numeric: bool = False
    ) -> None:
        laid_out, length = self._fitted(text, width, heavy)
        painter.drawStaticText(x + width - length if numeric else x, y + (height - self.line) // 2, laid_out)

    def _measure(self, text: str, heavy: bool = False) -> int:
        return self._metrics[heavy].horizontalAdvance(text)

    def _use(self, painter: QPainter, tone: Tone, heavy: bool) -> None:
        if self._style != (tone, heavy):
            self._style = (tone, heavy)
            painter.setFont(self._fonts[heavy])
            painter.setPen(self._pens[tone])

    def paint(
        self, painter: QPainter, cell: Cell, x: int, y: int, width: int, height: int, numeric: bool, sample: str
    ) -> None:
        pad = self.pad
        if cell.heat is not None:
            painter.fillRect(x + 1, y + 1, width - 2, height - 2, self._heats[round(cell.heat * _SHADES)])
        x, width = x + pad, width - 2 * pad
        if cell.checked is not None or cell.letter or cell.school:
            taken = self._paint_leading(painter, cell, x, y, height)
            x, width = x + taken, width - taken
        if cell.badge:
            self._use(painter, Tone.ACCENT, False)
            painter.drawText(x, y, width, height, RIGHT, cell.badge)
            width -= self._advance(cell.badge) + (3 * pad // 2 if numeric else pad // 2)
        if cell.bar is not None:
            self._paint_with_bar(painter, cell, cell.bar, QRectF(x, y, width, height), sample)
        elif cell.button:
            self._paint_button(painter, cell.text, QRectF(x, y, width, height), numeric)
        elif cell.chip:
            self._paint_line(painter, (), (Span(cell.text, cell.tone),), x, y, width, height, numeric)
        elif cell.spans or cell.chips:
            spans = cell.spans or (Span(cell.text, cell.tone, cell.bold),)
            self._paint_line(painter, spans, cell.chips, x, y, width, height, numeric)
        elif cell.text:
            self._use(painter, cell.tone, cell.bold)
            self._write(painter, cell.text, x, y, width, height, cell.bold, numeric)

    def paint_heading(self, painter: QPainter, text: str, x: int, y: int, width: int, height: int) -> None:
        self._style = None
        painter.setFont(heading_font(self._fonts[0]))
        painter.setPen(self._pens[Tone.DIM])
        painter.drawText(x + self.pad, y + self.pad, width, height - self.pad, LEFT, text)

    def _paint_leading(self, painter: QPainter, cell: Cell, x: int, y: int, height: int) -> int:
        left, line = x, self.line
        if cell.checked is not None:
            painter.drawPixmap(x, y + (height - line) // 2, self._boxes[cell.checked])
            x += line + self.pad * 2 // 3
        if cell.letter:
            self._use(painter, Tone.DIM, False)
            self._write(painter, cell.letter, x, y, 2 * line, height, False)
            x += round(line * 1.15)
        if cell.school:
            painting.draw_school_mark(painter, x, y + height / 2, line, cell.school)
            x += line
        return x - left

    def _paint_with_bar(self, painter: QPainter, cell: Cell, share: float, area: QRectF, sample: str) -> None:
        """The bar ends before the room that the column's widest figure needs."""
        figure = max(self._advance(sample), self._advance(cell.text, cell.bold))
        room = area.width() - figure - self.pad
        length, thickness = min(room, self.line * _LONGEST_BAR), self.line // 2
        if length >= self.line:
            bar = QRectF(area.x() + room - length, round(area.center().y() - thickness / 2), length, thickness)
            painting.draw_bar(painter, bar, share, self._pens[cell.tone or Tone.ACCENT])
            self._style = None
        self._use(painter, cell.tone, cell.bold)
        painter.drawText(area, RIGHT, cell.text)

    def _paint_button(self, painter: QPainter, text: str, area: QRectF, numeric: bool) -> None:
        width, height = self._advance(text) + 3 * self.pad, min(area.height() - 4, self.line * 1.85)
        left = area.right() + self.pad / 2 - width if numeric else area.left()
        face = QRectF(round(left), round(area.center().y() - height / 2), width, round(height))
        painting.fill_rounded(painter, face, self.line * 0.4, self._colours.base)
        painting.outline_rounded(painter, face, self.line * 0.4, self._colours.edge)
        self._style = None
        self._use(painter, Tone.PLAIN, False)
        painter.drawText(face, CENTRE, text)

    def _paint_line(
        self,
        painter: QPainter,
        spans: tuple[Span, ...],
        chips: tuple[Span, ...],
        x: int,
        y: int,
        width: int,
        height: int,
        numeric: bool,
    ) -> None:
        """Spans and then chips. A chip may reach into the cell's padding, so that its figure lines up with others."""
        between, right = self.pad * 2 // 3, x + width
        chip_widths = [self._chip_width(chip.text) for chip in chips]
        words = sum(self._advance(span.text, span.bold) for span in spans)
        if numeric:
            overhang = self.pad - 1 + between if chips else 0
            needed = words + bool(words and chips) * between + sum(chip_widths) + between * len(chips) - overhang
            x = max(right - needed, x if words else x - self.pad)
        for span in spans:
            self._use(painter, span.tone, span.bold)
            if x < right:
                self._write(painter, span.text, x, y, right - x + 1, height, span.bold)
            x += self._advance(span.text, span.bold)
        x += between if words else 0
        top = y + (height - painting.chip_height(self._metrics[0])) // 2
        for chip, chip_width in zip(chips, chip_widths, strict=True):
            if x + chip_width > right + self.pad:
                self._use(painter, chip.tone, False)
                room = max(right + self.pad - x, 0)
                self._write(painter, chip.text, x, y, room, height, False)
                return
            painter.drawPixmap(x, top, self._chip(chip.text, chip.tone))
            x += chip_width + between

    def box_reach(self) -> int:
        """How far from a cell's left edge a click is on its tick box."""
        return self.line + self.pad * 5 // 3

    def _blank(self, width: int, height: int) -> QPixmap:
        pixmap = QPixmap(round(width * self._ratio), round(height * self._ratio))
        pixmap.setDevicePixelRatio(self._ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    def _make_chip(self, text: str, tone: Tone) -> QPixmap:
        width, height = painting.chip_width(self._metrics[0], text), painting.chip_height(self._metrics[0])
        pixmap = self._blank(width, height)
        with QPainter(pixmap) as painter:
            painter.setFont(self._fonts[0])
            painting.draw_chip(painter, QRectF(0, 0, width, height), text, tone)
        return pixmap

    def _tick_box(self, *, checked: bool) -> QPixmap:
        now, size = self._colours, self.line
        pixmap, area = self._blank(size, size), QRectF(0, 1, size - 1, size - 1)
        with QPainter(pixmap) as painter:
            if checked:
                painting.fill_rounded(painter, area, size / 5, now.accent)
                painter.setPen(QPen(now.base, size / 8))
                corners = ((0.23, 0.55), (0.4, 0.72), (0.71, 0.35))
                painter.drawPolyline([QPointF(size * x, size * y) for x, y in corners])
            else:
                painting.outline_rounded(painter, area, size / 5, now.dim)
        return pixmap
