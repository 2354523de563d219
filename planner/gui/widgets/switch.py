"""Rows of choices of which one is open: the window's pages, and the switch inside a page."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QRect, QRectF, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar

from planner.gui.widgets.labels import menu_text
from planner.gui.widgets.painting import CENTRE, ELIDE, draw_focus_ring, fill_rounded
from planner.gui.widgets.theme import bold, colours, em


class Switch(QTabBar):
    """The segmented control. `choices` gives each value its label, and `on_change` hears the player's choice."""

    clicked = Signal()  # Once the click has opened its choice.

    _PADDING, _LEAST_PADDING, _HEIGHT = 1.6, 0.6, 2.0

    def __init__(self, name: str, choices: Mapping[Any, str], on_change: Callable[[Any], None]) -> None:
        super().__init__()
        self._choices: list[tuple[Any, str]] = []
        self._hovered = -1
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setUsesScrollButtons(False)
        self.setElideMode(ELIDE)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_choices(choices)
        self.currentChanged.connect(lambda _: on_change(self.value))

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()][0]

    @property
    def values(self) -> list[Any]:
        return [value for value, _ in self._choices]

    def show_choices(self, choices: Mapping[Any, str]) -> None:
        """The open choice stays open if it is still among them."""
        if list(choices.items()) == self._choices:
            return
        before = self.value if self._choices else None
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            self._choices = list(choices.items())
            for label in choices.values():
                self.addTab(menu_text(label))
        if before in choices:
            self.show_value(before)

    def show_value(self, value: object) -> None:
        with QSignalBlocker(self):
            self.choose(value)

    def choose(self, value: object) -> None:
        """As the player's own choice."""
        self.setCurrentIndex(self.values.index(value))

    def _size_of(self, index: int, padding: float) -> QSize:
        width = QFontMetrics(bold(self.font())).horizontalAdvance(self._choices[index][1])
        return QSize(width + em(padding), em(self._HEIGHT))

    def tabSizeHint(self, index: int) -> QSize:
        return self._size_of(index, self._PADDING)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self._size_of(index, self._LEAST_PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw_ground(painter)
            for index, (_, label) in enumerate(self._choices):
                self._draw_choice(painter, self.tabRect(index), label, index)
            if self.hasFocus():
                inset = (self.height() - em(2)) // 2
                draw_focus_ring(painter, QRectF(self.tabRect(self.currentIndex()).adjusted(0, inset, 0, -inset)))

    def _draw_ground(self, painter: QPainter) -> None:
        whole = self.tabRect(0).united(self.tabRect(self.count() - 1))
        fill_rounded(painter, QRectF(whole), em(0.5), colours().track)

    def _draw_choice(self, painter: QPainter, area: QRect, label: str, index: int) -> None:
        now, is_open = colours(), index == self.currentIndex()
        if is_open:
            fill_rounded(painter, QRectF(area.adjusted(2, 2, -2, -2)), em(0.38), now.base)
        painter.setFont(bold(self.font()) if is_open else self.font())
        painter.setPen(now.text if is_open or index == self._hovered else now.dim)
        painter.drawText(area, CENTRE, label)

    def _hover(self, index: int) -> None:
        if index != self._hovered:
            self._hovered = index
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.tabAt(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class PageRow(Switch):
    """The same control as the row across the top of the window, where the open page is underlined."""

    _PADDING, _HEIGHT = 1.75, 2.85

    def _draw_ground(self, painter: QPainter) -> None:
        painter.setFont(bold(self.font()))

    def _draw_choice(self, painter: QPainter, area: QRect, label: str, index: int) -> None:
        now, is_open = colours(), index == self.currentIndex()
        if is_open:
            painter.fillRect(area.adjusted(0, area.height() - em(0.15), 0, 0), now.accent)
        painter.setPen(now.accent if is_open else now.text if index == self._hovered else now.dim)
        painter.drawText(area, CENTRE, label)
