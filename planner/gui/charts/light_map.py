"""The squares that light reaches, around the @."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from planner.gui.charts.picture import Picture
from planner.gui.widgets.theme import blend, bold, colours, em
from planner.reports.light import reach
from planner.rules.light import Glow

_CENTRE = Qt.AlignmentFlag.AlignCenter.value
_WHOLE_LEVEL = (21,) * 15


class LightMap(Picture):
    def __init__(self, source: str) -> None:
        super().__init__(f"Area of the {source}")
        self._source = source
        self.glow = Glow()
        self.squares = 0

    def show_glow(self, glow: Glow, beside: Iterable[Glow]) -> None:
        """Drawn to the same scale as those `beside` it, so that a larger area looks larger."""
        self.setAccessibleDescription(reach(glow))
        squares = 2 + max(len(each.rows) for each in (glow, *beside))
        if (glow, squares) != (self.glow, self.squares):
            self.glow, self.squares = glow, squares
            self.update()

    def draw(self, painter: QPainter) -> None:
        now, line, glow = colours(), em(), self.glow
        painter.setPen(now.text)
        caption, head = f"The {self._source} {reach(glow)}", round(2.5 * line)  # Room for two lines.
        painter.drawText(QRectF(0, 0, self.width(), head), _CENTRE | Qt.TextFlag.TextWordWrap.value, caption)
        rows = glow.rows or _WHOLE_LEVEL
        columns, lines = (self.squares, self.squares) if glow.rows else (max(rows), len(rows))
        size = max(min((self.width() - line) // columns, (self.height() - head - line // 2) // lines), 2)
        left, top = (self.width() - size * columns) // 2, (self.height() + head - size * lines) // 2
        lit, dark = blend(now.warn, now.base, 0.45), blend(now.dim, now.base, 0.12)
        inside, outside = (
            (blend(now.dim, now.base, 0.7), blend(now.warn, now.base, 0.2)) if glow.darkens else (lit, dark)
        )
        for row in range(lines):
            index = row - (lines - len(rows)) // 2
            half = rows[index] // 2 if 0 <= index < len(rows) else -1
            for column in range(columns):
                reached = abs(column - columns // 2) <= half
                painter.fillRect(
                    left + column * size, top + row * size, size - 1, size - 1, inside if reached else outside
                )
        font = bold(self.font())
        font.setPixelSize(max(size * 4 // 5, line * 3 // 4))
        painter.setFont(font)
        square = QRectF(left + columns // 2 * size, top + lines // 2 * size, size - 1, size - 1)
        painter.drawText(square.adjusted(-line, -line, line, line), _CENTRE, "@")
