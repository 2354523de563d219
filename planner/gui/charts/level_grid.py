"""The path as a picture: skills, stages, each wanted spell, and max Pw and HP, level by level."""

from collections.abc import Callable
from itertools import groupby, pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip

from planner.advice.path.outlook import LikelyRange
from planner.gui.charts.picture import Picture
from planner.gui.widgets.labels import tooltip
from planner.gui.widgets.painting import CENTRE, ELIDE, LEFT, RIGHT, fill_rounded, outline_rounded
from planner.gui.widgets.theme import blend, bold, colours, em, scaled
from planner.reports.path.levels import MAXIMUM_NAMES, GridRow, LevelGrid
from planner.reports.tones import Tone
from planner.rules.growth import Maximum

# In lines of text.
_ROW, _BAND, _VERDICT, _WIDEST_SQUARE = 1.6, 2.9, 3.2, 6
_HEAD_ROWS = 3
_INSET = 0.3  # Keeps the names clear of the focus ring.
_SHADED = "and usual range"
_STEPS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1, Qt.Key.Key_Home.value: -99, Qt.Key.Key_End.value: 99}


class LevelGridView(Picture):
    """`on_choose` hears the level that is clicked or reached by key, and `on_point` the one pointed at."""

    def __init__(self, name: str, on_choose: Callable[[int], None], on_point: Callable[[int | None], None]) -> None:
        super().__init__(name)
        self._on_choose, self._on_point = on_choose, on_point
        self.grid: LevelGrid | None = None
        self.level = 1
        self._names_width = 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_grid(self, grid: LevelGrid, level: int) -> None:
        if grid is not self.grid or level != self.level:
            self.grid, self.level = grid, level
            self.setAccessibleDescription(grid.summaries.get(level, ""))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        rows = len(self.grid.rows) if self.grid else 0
        return QSize(em(40), em(_ROW) * (_HEAD_ROWS + rows) + em(_BAND) * len(Maximum) + em(0.4))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(18), self.sizeHint().height())

    # Where things are

    def _square_width(self, grid: LevelGrid) -> float:
        room = self.width() - self._names_width - em(_VERDICT)
        return min(room / len(grid.levels), em(_WIDEST_SQUARE))

    def area_of(self, level: int, line: int, until: int | None = None) -> QRectF:
        """Of one square, or of those from `level` up to but not including `until`."""
        if not self.grid:
            return QRectF()
        width, height = self._square_width(self.grid), em(_ROW)
        left = self._names_width + (level - self.grid.levels.start) * width
        return QRectF(left, line * height, ((until or level + 1) - level) * width, height)

    def _level_at(self, x: float) -> int | None:
        if not self.grid:
            return None
        level = self.grid.levels.start + int((x - self._names_width) // self._square_width(self.grid))
        return level if level in self.grid.levels else None

    # Input

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (level := self._level_at(event.position().x())):
            self._on_choose(level)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._on_point(self._level_at(event.position().x()))

    def leaveEvent(self, event: QEvent) -> None:
        self._on_point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.grid and event.key() in _STEPS:
            levels = self.grid.levels
            self._on_choose(min(max(self.level + _STEPS[event.key()], levels[0]), levels[-1]))
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or not self.grid:
            return super().event(event)
        level, place, text = self._level_at(event.pos().x()), event.pos().y() // em(_ROW) - _HEAD_ROWS, ""
        if level and 0 <= place < len(self.grid.rows):
            text = self.grid.rows[place].squares[level].tip
        elif level in self.grid.steps and place < 0:
            text = f"At XL {level}, advance {', '.join(self.grid.steps[level])}."
        QToolTip.showText(event.globalPos(), tooltip(text) if text else "", self)
        return True

    # Drawing

    def draw(self, painter: QPainter) -> None:
        if not (grid := self.grid):
            return
        names = [_SHADED, *(row.name for row in grid.rows)]
        widest = max(map(self.fontMetrics().horizontalAdvance, names))
        self._names_width = min(widest + em(0.8 + _INSET), self.width() // 3)
        for line, title in enumerate(("XL", "Skills", "Loadout")):
            self._write_name(painter, line, title, colours().dim)
        for line, row in enumerate(grid.rows, _HEAD_ROWS):
            self._write_name(painter, line, row.name, colours().text)
        painter.setFont(scaled(self.font(), 0.88))
        for line, row in enumerate(grid.rows, _HEAD_ROWS):
            self._draw_row(painter, grid, row, line)
        top = self.area_of(0, _HEAD_ROWS + len(grid.rows)).top() + em(0.5)
        for place, (maximum, bands) in enumerate(grid.bands.items()):
            self._draw_band(painter, maximum, bands, top + place * em(_BAND))
        chosen = self.area_of(min(max(self.level, grid.levels[0]), grid.levels[-1]), 0)
        chosen.setBottom(self.height() - 1)
        outline_rounded(painter, chosen, em(0.3), colours().accent, 1.5)
        self._draw_head(painter, grid)  # Last, so that the outline does not cut through its words.

    def _write(self, painter: QPainter, area: QRectF, text: str, colour: QColor, flags: int = CENTRE) -> None:
        painter.setPen(colour)
        painter.drawText(area, flags, painter.fontMetrics().elidedText(text, ELIDE, round(area.width()) + 1))

    def _write_name(self, painter: QPainter, line: int, text: str, colour: QColor) -> None:
        height = em(_ROW)
        self._write(
            painter, QRectF(em(_INSET), line * height, self._names_width - em(0.3 + _INSET), height), text, colour, LEFT
        )

    def _draw_head(self, painter: QPainter, grid: LevelGrid) -> None:
        now, metrics, pad = colours(), painter.fontMetrics(), em(0.15)
        every = 1 if self._square_width(grid) > metrics.horizontalAdvance("300") * 0.8 else 5
        for level in grid.levels:
            if level % every == 0 or level == grid.levels.start:
                self._write(painter, self.area_of(level, 0).adjusted(-pad * 3, 0, pad * 3, 0), str(level), now.dim)
        for level, following in pairwise([*sorted(grid.steps), grid.levels.stop + 1]):
            area, skills = self.area_of(level, 1, following).adjusted(1, pad, -1, -pad), grid.steps[level]
            # The longest that fits: every name, the names cut short, or one letter.
            labels = [", ".join(skills), *("+".join(skill[:size] for skill in skills) for size in (5, 3, 1))]
            label = next((text for text in labels if metrics.horizontalAdvance(text) < area.width() - pad * 2), "+")
            area.setWidth(min(area.width(), max(metrics.horizontalAdvance(label) + em(0.8), area.height())))
            fill_rounded(painter, area, area.height() / 2, now.selection)
            self._write(painter, area, label, now.accent)
        for level, following in pairwise([*grid.stages, grid.levels.stop]):
            area = self.area_of(level, 2, following).adjusted(1, pad, -1, -pad)
            fill_rounded(painter, area, pad * 1.5, now.track)
            self._write(painter, area.adjusted(pad * 3, 0, -pad, 0), grid.stages[level], now.text, LEFT)

    def _draw_row(self, painter: QPainter, grid: LevelGrid, row: GridRow, line: int) -> None:
        now, font = colours(), painter.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for level, square in row.squares.items():
            painter.fillRect(self.area_of(level, line).adjusted(1, 1, -1, -1).toRect(), now.ground(square.tone))
        if row.ready_at and row.ready_at != self.level:
            outline_rounded(painter, self.area_of(row.ready_at, line).adjusted(1, 1, -1, -1), 2, now.good, 1.5)
        # A figure is written where it changes, and holds until the next.
        for (text, _), run in groupby(row.squares, lambda level: row.squares[level][:2]):
            first, *rest = run
            area, whole = self.area_of(first, line), self.area_of(first, line, first + len(rest) + 1)
            width = painter.fontMetrics().horizontalAdvance(text)
            if width <= whole.width():
                area.setWidth(max(area.width(), width))
                self._write(painter, area, text, now.text)
        painter.setFont(bold(font))
        verdict = self.area_of(grid.levels.stop, line)
        verdict.setWidth(em(_VERDICT))
        self._write(painter, verdict, row.verdict, now.of(Tone.GOOD if row.ready_at else Tone.BAD), RIGHT)
        painter.setFont(font)

    def _draw_band(self, painter: QPainter, maximum: Maximum, bands: dict[int, LikelyRange], top: float) -> None:
        now, height, half = colours(), em(_BAND) - em(0.4), em(1.2)
        colour = now.pw if maximum is Maximum.PW else now.bad
        self._write(painter, QRectF(em(_INSET), top, self._names_width, half), MAXIMUM_NAMES[maximum], now.text, LEFT)
        if any(band.low < band.high for band in bands.values()):
            self._write(painter, QRectF(em(_INSET), top + half, self._names_width, half), _SHADED, now.dim, LEFT)
        most = max(band.high for band in bands.values()) or 1

        def point(level: int, value: int) -> QPointF:
            return QPointF(self.area_of(level, 0).center().x(), top + height * (1 - value / most))

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend(colour, now.base, 0.2))
        lows = [point(level, band.low) for level, band in reversed(bands.items())]
        painter.drawPolygon([*(point(level, band.high) for level, band in bands.items()), *lows])
        painter.setPen(QPen(colour, 2))
        painter.drawPolyline([point(level, band.likely) for level, band in bands.items()])
        last = max(bands)
        end = point(last, bands[last].likely)
        label = QRectF(self.area_of(last + 1, 0).left(), end.y() - half / 2, em(_VERDICT), half)
        self._write(painter, label, f"{bands[last].likely:,}", colour, RIGHT)
