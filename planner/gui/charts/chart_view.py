"""The one chart widget: labelled axes, the selected line bright and the rest dim, and a read-out."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from planner.gui.charts.axes import Scale, ranges, spread
from planner.gui.charts.picture import Picture
from planner.gui.widgets.painting import ELIDE, LEFT
from planner.gui.widgets.theme import blend, colours, em
from planner.reports.chart import BARS, DASHED, DOTS, STEPS, Chart, Point, Series, Zone
from planner.reports.wording import mean, number

_CENTRE = Qt.AlignmentFlag.AlignCenter.value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
_DIM_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_MOST_READ_OUT = 8


def value_of(series: Series, x: float) -> float | None:
    points = series.points
    index = bisect_right(points, x, key=lambda point: point[0])
    if index == 0 or x > points[-1][0]:
        return None
    before = points[index - 1]
    if before[0] == x or series.style == STEPS:
        return before[1]
    if series.style in (BARS, DOTS):
        return None
    after = points[index]
    return before[1] + (after[1] - before[1]) * (x - before[0]) / (after[0] - before[0])


class ChartView(Picture):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.chart = Chart("", "", "", [], empty="")
        self.read_at: int | None = None  # The x that the pointer or the arrow keys are on.
        self._x = self._y = Scale(0, 1, 0, 1)
        self._zones: list[Zone] = []  # Those within the height of the chart.
        self.setMouseTracking(True)

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self.setAccessibleDescription(chart.title)
            self.update()

    def show_working(self) -> None:
        self.show_chart(Chart("", "", "", [], empty="Working…"))

    def draw(self, painter: QPainter) -> None:
        chart, line = self.chart, em()
        if not chart.series:
            painter.setPen(colours().dim)
            painter.drawText(self.rect(), _CENTRE | Qt.TextFlag.TextWordWrap.value, chart.empty)
            return
        left, right, top = ranges(chart)
        self._zones = [zone for zone in chart.zones if zone.y < top]
        margin = self.fontMetrics().horizontalAdvance(number(round(top)) + chart.y_unit) + line * 0.7
        self._x = Scale(left, right, margin, self.width() - self._room_for_names())
        self._y = Scale(0, top, self.height() - line * 2.5, line * ((2 if chart.y_label else 0.7) + len(self._zones)))
        self._draw_axes(painter)
        pens = self._pens()
        self._draw_names(painter, pens)
        self._draw_zone_key(painter)
        painter.save()
        painter.setClipRect(QRectF(0, self._y.end - line / 3, self.width(), self.height()))
        self._draw_zones(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for series, pen in sorted(zip(chart.series, pens, strict=True), key=lambda pair: pair[0].selected):
            self._draw_series(painter, series, pen)
        painter.restore()
        self._draw_marks(painter)

    def _pens(self) -> list[QPen]:
        now, pens, dims = colours(), [], 0
        for series in self.chart.series:
            if series.tone:
                pens.append(QPen(now.of(series.tone), em() / (6 if series.selected else 11)))
            elif series.selected:
                dashed = series.style == DASHED
                pens.append(QPen(now.good if dashed else now.accent, em() / 6))
            elif series.labelled:
                pens.append(QPen(now.dim, 1, _DIM_DASHES[dims % len(_DIM_DASHES)]))
                dims += 1
            else:
                pens.append(QPen(blend(now.dim, now.base, 0.55), 1))
        return pens

    def _draw_axes(self, painter: QPainter) -> None:
        chart, x, y, now, line = self.chart, self._x, self._y, colours(), em()
        y_ticks = y.ticks(line * 2.2)
        painter.setPen(now.line)
        for tick in y_ticks:
            painter.drawLine(QPointF(x.start, y.place(tick)), QPointF(x.end, y.place(tick)))
        painter.setPen(now.dim)
        for tick in y_ticks:
            painter.drawText(
                QRectF(0, y.place(tick) - line, x.start - line / 3, 2 * line), _RIGHT, number(tick) + chart.y_unit
            )
        room = self.fontMetrics().horizontalAdvance(number(round(x.high))) + line * 2
        for tick in x.ticks(room):
            centre = min(x.place(tick), self.width() - room / 2 + line / 2)
            painter.drawText(QRectF(centre - room, y.start + 2, 2 * room, line), _CENTRE, number(tick))
        painter.drawText(QRectF(x.start, y.start + line * 1.2, x.end - x.start, line * 1.1), _CENTRE, chart.x_label)
        painter.drawText(QPointF(line / 2, line * (1.15 + len(self._zones))), chart.y_label)

    def _named(self) -> list[int]:
        """The series whose names stand at their ends. A lone line needs no name."""
        series = self.chart.series
        named = [index for index, each in enumerate(series) if each.labelled and each.points and each.style != BARS]
        return named if len(series) > 1 else []

    def _room_for_names(self) -> float:
        advance = self.fontMetrics().horizontalAdvance
        widest = max((advance(self.chart.series[index].name) for index in self._named()), default=0)
        return min(widest, self.width() / 3) + em()

    def _draw_names(self, painter: QPainter, pens: list[QPen]) -> None:
        line, series = em(), self.chart.series
        ends = sorted((max(self._y.place(series[index].points[-1][1]), self._y.end), index) for index in self._named())
        left = self._x.end + line / 2
        for y, (_, index) in zip(spread([y for y, _ in ends], line, self._y.start), ends, strict=True):
            painter.setPen(pens[index].color())
            name = self.fontMetrics().elidedText(series[index].name, ELIDE, round(self.width() - left))
            painter.drawText(QRectF(left, y - line / 2, self.width() - left, line), LEFT, name)

    def _draw_zones(self, painter: QPainter) -> None:
        now, x, y = colours(), self._x, self._y
        for depth, zone in enumerate(self._zones, 1):
            area = QRectF(QPointF(x.start, y.place(zone.y)), QPointF(x.end, y.start))
            painter.fillRect(area, blend(now.warn, now.base, 0.06 + 0.1 * depth))

    def _draw_zone_key(self, painter: QPainter) -> None:
        """The levels lie too close together to be labelled in place, so their key stands above the chart."""
        now, line = colours(), em()
        painter.setPen(now.warn)
        for depth, zone in enumerate(self._zones, 1):
            top, left = line * (depth - 0.8), line * 1.6
            swatch = QRectF(line / 2, top + line * 0.15, line * 0.8, line * 0.7)
            painter.fillRect(swatch, blend(now.warn, now.base, 0.06 + 0.1 * depth))
            text = self.fontMetrics().elidedText(f"{zone.y:,.0f}: {zone.label}", ELIDE, round(self.width() - left))
            painter.drawText(QRectF(left, top, self.width() - left, line), LEFT, text)

    def _placed(self, points: Sequence[Point]) -> list[QPointF]:
        place_x, place_y = self._x.place, self._y.place
        return [QPointF(place_x(x), max(place_y(y), -self.height())) for x, y in points]

    def _draw_series(self, painter: QPainter, series: Series, pen: QPen) -> None:
        points = series.points
        if series.style == BARS:
            half = min((self._x.place(1) - self._x.place(0)) * 0.38, em(2))
            for point in self._placed(points):
                painter.fillRect(QRectF(point.x() - half, point.y(), 2 * half, self._y.start - point.y()), pen.color())
            return
        if series.upper:
            shade = colours().good if series.style == DASHED else colours().accent
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(blend(shade, colours().base, 0.2))
            painter.drawPolygon(self._placed([*points, *reversed(series.upper)]))
            if series.style == DASHED:
                return
        if series.style in (STEPS, DOTS):
            points = [corner for a, b in pairwise(points) if a[1] != b[1] for corner in ((b[0], a[1]), b)]
            points = [series.points[0], *points, series.points[-1]]
        painter.setPen(pen)
        painter.drawPolyline(self._placed(points))
        if series.style == DOTS:
            painter.setBrush(pen.color())
            for point in self._placed(series.points):
                painter.drawEllipse(point, em() / 6, em() / 6)

    def _draw_marks(self, painter: QPainter) -> None:
        line, now, taken = em(), colours(), list[QRectF]()
        plot = QRectF(QPointF(self._x.start, self._y.end), QPointF(self.width() - 2, self._y.start))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(now.base)
        painter.setPen(QPen(now.text, line / 9))
        for mark in self.chart.marks:
            point = self._placed([(mark.x, mark.y)])[0]
            width = self.fontMetrics().horizontalAdvance(mark.label) + line / 3
            left = max(min(point.x() - width / 2, plot.right() - width), plot.left())
            # Straight above or below its point, in the first place that is free.
            places = [QRectF(left, point.y() + line * rise, width, line) for rise in (-1.4, 0.4, -2.4, 1.4)]
            free = (place for place in places if plot.contains(place) and not any(map(place.intersects, taken)))
            taken.append(next(free, places[0]))
            painter.fillRect(taken[-1], now.base)
            painter.drawText(taken[-1], _CENTRE, mark.label)
            painter.drawEllipse(point, line / 4, line / 4)

    # The read-out

    def read_out(self, x: int) -> list[str]:
        chart = self.chart
        values = [
            (series, value_of(series, x)) for series in chart.series if not series.upper or series.style != DASHED
        ]
        lines = [
            f"{s.name}: {mean(y)}{chart.y_unit}"
            for s, y in sorted(values, key=lambda v: not v[0].selected)
            if y is not None
        ]
        return [f"{chart.x_label} {number(x)}", *lines[:_MOST_READ_OUT]] if lines else []

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        x = self.read_at
        if x is None or not (lines := self.read_out(x)):
            return
        line, place, now = em(), self._x.place(x), colours()
        width = max(map(self.fontMetrics().horizontalAdvance, lines)) + line
        left = place + line / 2 if place + line + width < self.width() else max(place - width - line / 2, 0)
        box = QRectF(left, line / 2, width, line * (len(lines) + 0.6))
        with QPainter(self) as painter:
            painter.setPen(now.dim)
            painter.drawLine(QPointF(place, self._y.start), QPointF(place, self._y.end))
            painter.setBrush(now.base)
            painter.drawRect(box)
            painter.setPen(now.text)
            painter.drawText(box.adjusted(line / 2, line * 0.3, 0, line), 0, "\n".join(lines))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._read(round(self._x.value_at(event.position().x())))

    def leaveEvent(self, event: QEvent) -> None:
        self._read(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._read(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right step from one point of the data to the next."""
        stops = sorted({round(x) for series in self.chart.series for x, _ in series.points})
        if not stops or event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        elif self.read_at is None:
            self._read(stops[0 if event.key() == Qt.Key.Key_Right else -1])
        elif event.key() == Qt.Key.Key_Right:
            self._read(stops[min(bisect_right(stops, self.read_at), len(stops) - 1)])
        else:
            self._read(stops[max(bisect_left(stops, self.read_at) - 1, 0)])

    def _read(self, x: int | None) -> None:
        self.read_at = x
        self.update()
