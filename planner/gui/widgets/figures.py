"""Ways to show one value: a large figure, a chip and a bar."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from planner.gui.widgets.labels import PaintedLabel, tooltip
from planner.gui.widgets.layouts import Flow
from planner.gui.widgets.painting import ELIDE, LEFT, chip_height, chip_width, draw_bar, draw_chip
from planner.gui.widgets.theme import Colours, bold, colours, em
from planner.reports.spans import Span
from planner.reports.tones import Tone


class Figure(PaintedLabel):
    """A large figure over its caption, or with `inline` a smaller one after it, as in "AC −1"."""

    def __init__(self, caption: str = "", *, inline: bool = False, tip: str = "") -> None:
        super().__init__()
        self.value, self.caption, self.tone = "", caption, Tone.PLAIN
        self._inline = inline
        self.setObjectName(caption)
        self.setToolTip(tooltip(tip))
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_figure(self, value: str, tone: Tone = Tone.PLAIN, caption: str | None = None) -> None:
        shown = (value, tone, self.caption if caption is None else caption)
        if shown != (self.value, self.tone, self.caption):
            self.value, self.tone, self.caption = shown
            self.setText(f"{self.caption} {value}" if self._inline else f"{value} {self.caption}")
            self.update()

    def _large_font(self) -> QFont:
        return bold(self.font(), 1.33 if self._inline else 1.75)

    def sizeHint(self) -> QSize:
        large = QFontMetrics(self._large_font())
        value, caption = large.horizontalAdvance(self.value), self.fontMetrics().horizontalAdvance(self.caption)
        if self._inline:
            return QSize(caption + em(0.3) + value + 1, large.height())
        return QSize(max(value, caption) + 1, large.height() + em(1.05))

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self._large_font()
        baseline = QFontMetrics(font).ascent()
        with QPainter(self) as painter:
            painter.setPen(colours().dim)
            if self._inline:
                painter.drawText(0, baseline, self.caption)
            else:
                painter.drawText(QRect(0, self.height() - em(), self.width(), em()), LEFT, self.caption)
            left = self.fontMetrics().horizontalAdvance(self.caption) + em(0.3) if self._inline else 0
            painter.setFont(font)
            painter.setPen(colours().of(self.tone))
            painter.drawText(left, baseline, self.value)


class Chip(PaintedLabel):
    """A word or two on a rounded, toned ground."""

    def __init__(self, text: str = "", tone: Tone = Tone.PLAIN) -> None:
        super().__init__(text)
        self.tone = tone
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.tone = tone
        self.setText(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(chip_width(self.fontMetrics(), self.text()), chip_height(self.fontMetrics()))

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        area = QRectF(0, (self.height() - chip_height(metrics)) // 2, self.width(), chip_height(metrics))
        with QPainter(self) as painter:
            draw_chip(painter, area, metrics.elidedText(self.text(), ELIDE, self.width() - em(0.8)), self.tone)


class Chips(Flow):
    """Any number of chips, in a row that wraps."""

    def __init__(self) -> None:
        super().__init__(spacing=0.3)
        self.shown: Sequence[Span] = ()
        self._chips: list[Chip] = []

    def show_chips(self, chips: Sequence[Span]) -> None:
        if chips == self.shown:
            return
        self.shown = chips
        while len(self._chips) < len(chips):
            self._chips.append(Chip())
            self.add(self._chips[-1])
        for index, chip in enumerate(self._chips):
            if index < len(chips):
                chip.show_text(chips[index].text, chips[index].tone)
            chip.setVisible(index < len(chips))


class Bar(QProgressBar):
    """How full something is. Its figure stands beside it, never on it."""

    def __init__(self, name: str, colour: Callable[[Colours], QColor] = lambda now: now.accent) -> None:
        super().__init__()
        self._colour = colour
        self.setAccessibleName(name)
        self.setTextVisible(False)

    def show_share(self, part: int, whole: int) -> None:
        shown = (max(min(part, whole), 0), max(whole, 1))
        if shown != (self.value(), self.maximum()):
            self.setUpdatesEnabled(False)  # QProgressBar would paint at once, and twice.
            self.setRange(0, shown[1])
            self.setValue(shown[0])
            self.setUpdatesEnabled(True)

    def sizeHint(self) -> QSize:
        return QSize(em(8), em())

    def minimumSizeHint(self) -> QSize:
        return QSize(em(2), em())

    def paintEvent(self, event: QPaintEvent) -> None:
        thickness = em(0.5)
        area = QRectF(0, (self.height() - thickness) // 2, self.width(), thickness)
        with QPainter(self) as painter:
            draw_bar(painter, area, max(self.value(), 0) / self.maximum(), self._colour(colours()))
