"""The few shapes that the kit, the table and the charts all paint."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from planner.gui.widgets.theme import colours, school_colour
from planner.reports.tones import Tone

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextSingleLine.value
LEFT = Qt.AlignmentFlag.AlignLeft.value | _ONE_LINE
RIGHT = Qt.AlignmentFlag.AlignRight.value | _ONE_LINE
CENTRE = Qt.AlignmentFlag.AlignHCenter.value | _ONE_LINE
ELIDE = Qt.TextElideMode.ElideRight
_SMOOTH = QPainter.RenderHint.Antialiasing
_NO_PEN = Qt.PenStyle.NoPen


def fill_rounded(painter: QPainter, area: QRectF, radius: float, colour: QColor) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setPen(_NO_PEN)
    painter.setBrush(colour)
    painter.drawRoundedRect(area, radius, radius)


def outline_rounded(painter: QPainter, area: QRectF, radius: float, colour: QColor, width: float = 1) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)


def draw_focus_ring(painter: QPainter, area: QRectF) -> None:
    outline_rounded(painter, area, painter.fontMetrics().height() * 0.3, colours().accent, 2)


def chip_width(metrics: QFontMetrics, text: str) -> int:
    return metrics.horizontalAdvance(text) + round(metrics.height() * 1.15)


def chip_height(metrics: QFontMetrics) -> int:
    return round(metrics.height() * 1.36)


def draw_chip(painter: QPainter, area: QRectF, text: str, tone: Tone) -> None:
    now = colours()
    fill_rounded(painter, area, area.height() / 2, now.ground(tone))
    painter.setPen(now.of(tone))
    painter.drawText(area, CENTRE, text)


def draw_bar(painter: QPainter, area: QRectF, share: float, colour: QColor) -> None:
    """Any share above nothing shows at least a dot."""
    radius = area.height() / 2
    fill_rounded(painter, area, radius, colours().track)
    if share > 0:
        length = max(area.width() * min(share, 1), area.height())
        fill_rounded(painter, QRectF(area.x(), area.y(), length, area.height()), radius, colour)


def draw_school_mark(painter: QPainter, left: float, middle: float, line: int, school: str) -> None:
    side = round(line * 0.58)
    painter.fillRect(round(left), round(middle - side / 2), side, side, school_colour(school))


def draw_arrow(painter: QPainter, centre: QPointF, size: float, colour: QColor, *, down: bool) -> None:
    """A small triangle that points down, or else right."""
    corners = ((-1, -0.6), (1, -0.6), (0, 0.8)) if down else ((-0.6, -1), (-0.6, 1), (0.8, 0))
    painter.setRenderHint(_SMOOTH)
    painter.setPen(_NO_PEN)
    painter.setBrush(colour)
    painter.drawPolygon([centre + QPointF(x, y) * (size / 2) for x, y in corners])
