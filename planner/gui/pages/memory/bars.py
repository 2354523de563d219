"""The timeline: a table whose second column is painted as bars on an axis of turns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from planner.catalog.records import Spell
from planner.gui.charts.axes import Scale
from planner.gui.charts.picture import Picture, add_picture_actions
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.labels import PaintedLabel
from planner.gui.widgets.layouts import Flow, boxed, column
from planner.gui.widgets.painting import CENTRE, ELIDE, LEFT, fill_rounded
from planner.gui.widgets.table_header import TableHeader
from planner.gui.widgets.theme import blend, colours, em
from planner.reports.memory_bars import MemoryBar, Phase, StepKind, Timeline, timeline_table
from planner.reports.wording import number
from planner.rules.hero import Hero

_LEAST_AXIS_SHARE = 0.55  # Of the column. Labels that need more than the rest are shortened.
_TALLEST_ROW = 3.4  # In lines of text.
_STEP_NAMES = {StepKind.READING: "planned reading", StepKind.REINFORCING: "Reinforce memory"}


def _draw_stretch(painter: QPainter, area: QRectF, phase: Phase) -> None:
    """Each phase differs in shape or outline as well as in colour."""
    now, height = colours(), area.height()
    radius = height * 0.18
    if phase in (Phase.LIKELY, Phase.FORGOTTEN):
        inset = height * (0.3 if phase is Phase.LIKELY else 0.42)
        colour = blend(now.good, now.base, 0.65) if phase is Phase.LIKELY else now.bad
        fill_rounded(painter, area.adjusted(0, inset, 0, -inset), radius, colour)
    elif phase is Phase.UNSURE:
        painter.setPen(QPen(now.accent, 1, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area.adjusted(0, 0.5, 0, -0.5), radius, radius)
    elif phase is Phase.FADING:
        fill_rounded(painter, area, radius, now.warn if now.is_dark else now.warn.lighter(170))
    else:
        fill_rounded(
            painter, area, radius, now.accent if phase is Phase.REMEMBERED else blend(now.accent, now.base, 0.35)
        )


def _draw_step(painter: QPainter, centre: QPointF, size: float, kind: StepKind) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colours().base, 1.2))
    painter.setBrush(colours().text)
    if kind is StepKind.READING:
        painter.drawPolygon([centre + QPointF(x, y) * size for x, y in ((0, -1), (0.7, 0), (0, 1), (-0.7, 0))])
    else:
        painter.drawEllipse(centre, size * 0.55, size * 0.55)


class _AxisHeader(TableHeader):
    def __init__(self, bars: "MemoryBars") -> None:
        super().__init__(bars.rows, bars)
        self._bars = bars

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        painter.fillRect(rect, colours().base)
        if index == 0 or not self._bars.timeline.bars:
            return
        axis, half = self._bars.axis(), em(3)
        for turn in self._bars.ticks(axis):
            painter.setPen(colours().text if turn == axis.low else colours().dim)
            area = QRectF(axis.place(turn) - half, rect.top(), 2 * half, rect.height())
            painter.drawText(area, CENTRE, "now" if turn == axis.low else number(turn))


class MemoryBars(DataTable):
    def __init__(self, on_select: Callable[[Spell], None]) -> None:
        super().__init__("Memory timeline", on_select, sortable=False, snug=True)
        self.timeline = Timeline(0, 1, {})
        self._picture: _TimelinePicture | None = None
        self.setHorizontalHeader(_AxisHeader(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_timeline(self, hero: Hero, timeline: Timeline, chosen: Spell | None) -> None:
        has_changed, self.timeline = timeline != self.timeline, timeline
        self.show_table(timeline_table(hero, timeline), chosen)
        self._spread()
        if has_changed:
            rows = max(len(timeline.bars), 1)
            self.setMaximumHeight(self.natural_size(2).height() + rows * em(_TALLEST_ROW))
            self.viewport().update()
            self.horizontalHeader().viewport().update()

    def add_exports(self, menu: QMenu) -> None:
        super().add_exports(menu)
        self._picture = self._picture or _TimelinePicture(self)
        self._picture.resize(self.width(), self.natural_size(len(self.timeline.bars)).height() + em(5))
        add_picture_actions(menu, self._picture)

    def _spread(self) -> None:
        """The bars get all the width that the names do not need, and the rows share any spare height."""
        names = max(map(self.fontMetrics().horizontalAdvance, self.timeline.bars), default=0) + em(1.2)
        self.setColumnWidth(0, names)
        self.setColumnWidth(1, self.viewport().width() - names)
        share = self.viewport().height() // max(len(self.timeline.bars), 1)
        height = min(max(share, self._row_height()), em(_TALLEST_ROW))
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(8), self.natural_size(min(max(len(self.timeline.bars), 3), 6)).height())

    def axis(self) -> Scale:
        """As long as it can be while every label still fits after its bar."""
        now, until, bars = self.timeline
        left = self.columnWidth(0) + em(1.1)
        room = self.viewport().width() - left
        length = float(room - em(2.2))
        for bar in bars.values():
            if (share := (min(bar.end, until) - now) / (until - now)) > 0:
                length = min(length, (room - self.fontMetrics().horizontalAdvance(bar.label) - em()) / share)
        return Scale(now, until, left, left + max(length, room * _LEAST_AXIS_SHARE, 1))

    def ticks(self, axis: Scale) -> list[int]:
        room = self.fontMetrics().horizontalAdvance(number(self.timeline.until)) + em(1.2)
        return [self.timeline.now, *(turn for turn in axis.ticks(room) if axis.place(turn) - axis.start > room * 0.75)]

    def paint_rows(self, painter: QPainter, area: QRect, spans: list[tuple[int, int, int, bool, str]]) -> None:
        super().paint_rows(painter, area, [span for span in spans if span[0] == 0])
        axis, height, count = self.axis(), self.rowHeight(0), self.rows.rowCount()
        bottom = self.rowViewportPosition(count - 1) + height
        for turn in self.ticks(axis):
            colour = colours().dim if turn == axis.low else colours().line
            painter.fillRect(round(axis.place(turn)), 0, 1, bottom, colour)
        painter.setFont(self.font())
        for row in range(max(self.rowAt(area.top()), 0), count):
            if (top := self.rowViewportPosition(row)) > area.bottom():
                break
            self._draw_bar(painter, axis, row, top + height / 2)

    def _draw_bar(self, painter: QPainter, axis: Scale, row: int, middle: float) -> None:
        bar: MemoryBar = self.timeline.bars[self.rows.record_at(row).name]
        thickness = min(round(self.rowHeight(row) * 0.58), em(1.3))

        def place(turn: int) -> float:
            return axis.place(min(max(turn, axis.low), axis.high))

        for phase, start, end in bar.stretches:
            if start < axis.high:
                width = max(place(end) - place(start), 2)
                _draw_stretch(painter, QRectF(place(start), round(middle - thickness / 2), width, thickness), phase)
        for turn, kind in bar.steps:
            if turn <= axis.high:
                _draw_step(painter, QPointF(place(turn), middle), thickness * 0.65, kind)
        left, metrics = place(bar.end) + em(0.6), self.fontMetrics()
        text = metrics.elidedText(bar.label, ELIDE, int(self.viewport().width() - left))
        label = QRectF(left, middle - em() / 2, metrics.horizontalAdvance(text) + 1, em())
        painter.fillRect(label, colours().selection if row == self.currentIndex().row() else colours().base)
        painter.setPen(colours().of(bar.tone))
        painter.drawText(label, LEFT, text)


class _KeyEntry(PaintedLabel):
    def __init__(self, text: str, draw: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__(text)
        self._draw = draw

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + em(1.3), em(1.1))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = em(0.8)
        with QPainter(self) as painter:
            self._draw(painter, QRectF(1, (self.height() - side) // 2, side, side))
            painter.setPen(colours().dim)
            painter.drawText(self.rect().adjusted(em(1.2), 0, 0, 0), LEFT, self.text())


def _draw_step_in(painter: QPainter, area: QRectF, kind: StepKind) -> None:
    _draw_step(painter, area.center(), area.height() * 0.65, kind)


class TimelineKey(Flow):
    """Names what the bars show now, and nothing else."""

    def __init__(self) -> None:
        self._entries: dict[Phase | StepKind, QWidget] = {}
        for phase in (Phase.REMEMBERED, Phase.FADING, Phase.UNSURE, Phase.FORGOTTEN, Phase.PLANNED, Phase.LIKELY):
            self._entries[phase] = _KeyEntry(phase.value, partial(_draw_stretch, phase=phase))
        for kind, name in _STEP_NAMES.items():
            self._entries[kind] = _KeyEntry(name, partial(_draw_step_in, kind=kind))
        super().__init__(*self._entries.values())

    def show_timeline(self, timeline: Timeline) -> None:
        used: set[Phase | StepKind] = {
            stretch.phase
            for bar in timeline.bars.values()
            for stretch in bar.stretches
            if stretch.start < timeline.until
        }
        used |= {kind for bar in timeline.bars.values() for _, kind in bar.steps}
        for key, entry in self._entries.items():
            entry.setVisible(key in used)


class _TimelinePicture(Picture):
    """For export: the key and every bar, also those that are scrolled out of view."""

    def __init__(self, bars: MemoryBars) -> None:
        super().__init__(bars.accessibleName())
        self._bars = bars
        self.setParent(bars)
        self.hide()

    def draw(self, painter: QPainter) -> None:
        key, bars = TimelineKey(), MemoryBars(lambda _: None)
        whole = boxed(column(key, (bars, 1), margin=0.5))
        whole.setFont(self.font())
        whole.resize(self.size())
        bars.timeline = self._bars.timeline
        bars.show_table(self._bars.rows.table, None)
        key.show_timeline(bars.timeline)
        whole.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
