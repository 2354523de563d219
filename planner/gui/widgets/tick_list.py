"""A button that opens a list from which any number can be ticked."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QStyle, QStyleOptionButton

from planner.gui.widgets.inputs import describe
from planner.gui.widgets.labels import menu_text
from planner.gui.widgets.painting import ELIDE
from planner.gui.widgets.theme import em


class TickList(QPushButton):
    def __init__(self, name: str, for_none: str, on_change: Callable[[list[str]], None]) -> None:
        super().__init__()
        self._for_none, self._on_change = for_none, on_change
        self._names: Sequence[str] = ()
        self._forced: Collection[str] = ()
        self._why = ""
        self.ticked: list[str] = []
        describe(self, name)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        """Long names are cut short, so that they never widen what holds the button."""
        return self.sizeHint().boundedTo(QSize(em(10), self.sizeHint().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        if (lacking := self.sizeHint().width() - self.width()) > 0:
            room = self.fontMetrics().horizontalAdvance(self.text()) - lacking
            option.text = self.fontMetrics().elidedText(self.text(), ELIDE, room)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)

    def offer(self, names: Sequence[str], forced: Collection[str] = (), why: str = "") -> list[str]:
        """Those of `names` that are ticked. The `forced` ones always are, for the reason given."""
        self._names, self._forced, self._why = names, forced, why
        chosen = [name for name in names if name in self.ticked or name in forced]
        summary = f"{chosen[0]} and {len(chosen) - 1} more" if len(chosen) > 2 else ", ".join(chosen) or self._for_none
        self.setText(menu_text(f"{self.accessibleName()}: {summary}"))
        return chosen

    def _fill(self) -> None:
        self._menu.clear()
        for name in self._names:
            forced = name in self._forced
            action = self._menu.addAction(menu_text(f"{name} ({self._why})" if forced else name))
            action.setCheckable(True)
            action.setChecked(forced or name in self.ticked)
            action.setEnabled(not forced)
            action.triggered.connect(partial(self.toggle_name, name))

    def toggle_name(self, name: str, _checked: bool = False) -> None:
        others = [other for other in self.ticked if other != name]
        self.ticked = others if name in self.ticked else [*others, name]
        self._on_change(self.ticked)
