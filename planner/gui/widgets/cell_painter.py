"""Paints a table's cells straight from their report values, with no call to the model for each role."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.theme import blend, bold, colours
from planner.reports.table import Cell
from planner.reports.tones import Tone

_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextSingleLine.value
_LEFT = Qt.AlignmentFlag.AlignLeft.value | _LINE
_RIGHT = Qt.AlignmentFlag.AlignRight.value | _LINE
_ELIDE = Qt.TextElideMode.ElideRight
_SHADES = 20


class CellPainter:
    """Made anew whenever the font or the colours change."""

    def __init__(self, view: QWidget) -> None:
        now = colours()
        self._fonts = (view.font(), bold(view.font()))
        self._metrics = tuple(map(QFontMetrics, self._fonts))
        self.pad = self._metrics[0].height() // 3
        self._pens = {tone: now.of(tone) for tone in Tone}
        self._accent = now.accent
        shares = [step / _SHADES for step in range(_SHADES + 1)]
        self._bars = [blend(blend(now.bad, now.warn, share), now.base, 0.27) for share in shares]
        scale = [blend(now.warn, now.good, 2 * s) if s < 0.5 else blend(now.bad, now.warn, 2 * s - 1) for s in shares]
        self._heats = [blend(colour, now.base, 0.42 - 0.24 * s) for colour, s in zip(scale, shares, strict=True)]
        self._boxes = [_check_box(view, checked=checked) for checked in (False, True)]
        self._box_size = round(self._boxes[0].width() / view.devicePixelRatioF())
        self._fitted: dict[tuple[str, int, bool], str] = {}
        self._style: tuple[str, bool] | None = None

    def begin(self) -> None:
        self._style = None
        if len(self._fitted) > 3000:
            self._fitted.clear()

    def paint(self, painter: QPainter, cell: Cell, x: int, y: int, width: int, height: int, numeric: bool) -> None:
        pad = self.pad
        if cell.heat is not None:
            painter.fillRect(x, y, width - 1, height - 1, self._heats[round(cell.heat * _SHADES)])
        elif cell.bar:
            length = max(round((width - pad) * cell.bar), 2)
            # From the right, where its own figure is, so that it cannot be read as its neighbour's.
            painter.fillRect(
                x + width - length, y + pad // 2, length, height - pad, self._bars[round(cell.bar * _SHADES)]
            )
        x, width = x + pad, width - 2 * pad
        if cell.checked is not None:
            painter.drawPixmap(x, y + (height - self._box_size) // 2, self._boxes[cell.checked])
            x, width = x + self._box_size + pad, width - self._box_size - pad
        if cell.badge:
            self._style = None
            painter.setFont(self._fonts[0])
            painter.setPen(self._accent)
            painter.drawText(x, y, width, height, _RIGHT, cell.badge)
            width -= self._metrics[0].horizontalAdvance(cell.badge) + pad // 2
        if not cell.text:
            return
        if self._style != (cell.tone, cell.bold):
            self._style = (cell.tone, cell.bold)
            painter.setFont(self._fonts[cell.bold])
            painter.setPen(self._pens[cell.tone])
        key = (cell.text, width, cell.bold)
        text = self._fitted.get(key)
        if text is None:
            text = self._fitted[key] = self._metrics[cell.bold].elidedText(cell.text, _ELIDE, width)
        painter.drawText(x, y, width, height, _RIGHT if numeric else _LEFT, text)

    def box_reach(self) -> int:
        """How far from a cell's left edge a click is on its tick box."""
        return self._box_size + 2 * self.pad


def _check_box(view: QWidget, *, checked: bool) -> QPixmap:
    size, ratio = round(view.fontMetrics().height() * 0.95), view.devicePixelRatioF()
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        now = colours()
        painter.setPen(now.accent if checked else now.dim)
        painter.setBrush(now.accent if checked else now.base)
        painter.drawRoundedRect(QRectF(1.5, 1.5, size - 3, size - 3), 2, 2)
        if checked:
            painter.setPen(QPen(now.base, size / 8))
            painter.drawPolyline([QPointF(size * x, size * y) for x, y in ((0.27, 0.52), (0.44, 0.69), (0.74, 0.32))])
    return pixmap
