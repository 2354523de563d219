"""Containers that make their contents only when first shown, or rearrange them for a narrow window."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSplitter, QTextEdit, QWidget

from planner.gui.widgets.layouts import column, gap
from planner.gui.widgets.switch import Switch
from planner.gui.widgets.theme import em

Maker = Callable[[], QWidget]


class Lazy(QWidget):
    def __init__(self, make: Maker) -> None:
        super().__init__()
        self._make: Maker | None = make
        self._layout = column()
        self.setLayout(self._layout)

    def fill(self) -> None:
        if make := self._make:
            self._make = None
            content = make()
            self._layout.addWidget(content)
            content.show()

    def showEvent(self, event: QShowEvent) -> None:
        self.fill()


class LazyStack(QWidget):
    """Shows one of several views, each made when it is first shown. The others hold no part of the window open."""

    shown = Signal(QWidget)

    def __init__(self, makers: Mapping[Any, Maker]) -> None:
        super().__init__()
        self._makers, self._key = makers, next(iter(makers))
        self._views: dict[Any, QWidget] = {}
        self._layout = column()
        self.setLayout(self._layout)

    def view_of(self, key: object) -> QWidget:
        if key not in self._views:
            self._views[key] = view = self._makers[key]()
            view.hide()
            self._layout.addWidget(view)
        return self._views[key]

    @property
    def view(self) -> QWidget:
        return self.view_of(self._key)

    def open(self, key: object) -> None:
        if before := self._views.get(self._key):
            before.hide()
        self._key = key
        if self.isVisible():
            self._show_view()

    def _show_view(self) -> None:
        self.shown.emit(self.view)
        self.view.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_view()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 14), em(self, 10))

    def hasHeightForWidth(self) -> bool:
        return False


class Tabs(QWidget):
    """A switch over its views, for a part of a page."""

    def __init__(self, name: str, pages: dict[str, Maker]) -> None:
        super().__init__()
        self._stack = LazyStack(pages)
        self.switch = Switch(name, {title: title for title in pages}, self._stack.open)
        self.setLayout(column(self.switch, (self._stack, 1)))


class Split(QSplitter):
    """Side by side, or one above the other where there is no room for that."""

    def __init__(
        self,
        first: QWidget,
        second: QWidget,
        shares: tuple[int, int] = (3, 2),
        *,
        stacked: bool = False,
        narrow: tuple[int, int] = (2, 3),
    ) -> None:
        super().__init__(Qt.Orientation.Vertical if stacked else Qt.Orientation.Horizontal)
        self._shares, self._always_stacked, self._dragged = shares, stacked, False
        self._first, self._narrow_shares = first, narrow
        self.setChildrenCollapsible(False)
        self.setHandleWidth(gap(0.85))
        self.addWidget(first)
        self.addWidget(second)
        self.splitterMoved.connect(self._keep_sizes)

    def _keep_sizes(self) -> None:
        self._dragged = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        stacked = self._always_stacked or self.width() < em(self, 46)
        orientation = Qt.Orientation.Vertical if stacked else Qt.Orientation.Horizontal
        if orientation != self.orientation():
            self.setOrientation(orientation)
            self._dragged = False
        super().resizeEvent(event)
        if not self._dragged:
            shares = self._narrow_shares if stacked and not self._always_stacked else self._shares
            whole = self.height() if stacked else self.width()
            first = whole * shares[0] // sum(shares)
            if self._always_stacked and isinstance(self._first, QTextEdit):  # Sentences end; a chart can use any room.
                first = min(first, em(self, 30))
            self.setSizes([first, whole - first])

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 14), em(self, 10))


class Beside(QWidget):
    """A form above a view, or to its left where the room is wide and low."""

    def __init__(self, form: QWidget, view: QWidget) -> None:
        super().__init__()
        self._layout = column(form, (view, 1))
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._layout.setAlignment(form, Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        direction = self._layout.Direction
        self._layout.setDirection(direction.LeftToRight if self.width() > self.height() else direction.TopToBottom)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 17), em(self, 10))
