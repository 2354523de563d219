"""Containers that make their contents only when first shown."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from planner.gui.widgets.layouts import column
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
        self.view.resize(self.size())  # It would otherwise be laid out at Qt's default size first, and then again.
        self.view.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_view()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(14), em(10))

    def hasHeightForWidth(self) -> bool:
        return False
