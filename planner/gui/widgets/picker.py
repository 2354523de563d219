"""A combo box whose list can be filtered by typing, anywhere in the name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy

from planner.gui.widgets.inputs import INPUT_HEIGHT, describe
from planner.gui.widgets.labels import tooltip
from planner.gui.widgets.theme import em
from planner.reports.offer import Choice, Offer, plain_offer

# A list this short needs no filter.
_SHORT = 8


def choices_of(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value) for value in values]


class Picker(QComboBox):
    def __init__(
        self,
        name: str,
        on_pick: Callable[[Any], None],
        choices: Sequence[Choice] = (),
        *,
        offer: Callable[[], Offer] | None = None,
        width: float = 7,
        tip: str = "",
    ) -> None:
        """`offer` makes the list, with its previews, only when it is opened."""
        super().__init__()
        self._on_pick, self._offer, self._width = on_pick, offer, width
        self._choices: Sequence[Choice] = ()
        describe(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._picked_in_place)
        if choices:
            self.show_choices(choices, choices[0].value)

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()].value if self._choices else None

    def show_choices(self, choices: Sequence[Choice], value: object) -> None:
        """A value that is not among the choices gives the first."""
        with QSignalBlocker(self):
            if choices != self._choices:
                self._choices = choices
                self.clear()
                self.addItems([choice.label for choice in choices])
                self._elide()
            self.setCurrentIndex(next((index for index, choice in enumerate(choices) if choice.value == value), 0))

    def offer_choices(self, choices: Sequence[Choice]) -> Any:
        """For a picker that holds its own value: keep that if it is still among the choices."""
        self.show_choices(choices, self.value)
        return self.value

    def show_only(self, choice: Choice) -> None:
        if [choice] != self._choices:
            self.setToolTip(tooltip(choice.label))
        self.show_choices([choice], choice.value)

    def _picked_in_place(self, index: int) -> None:
        self._on_pick(self._choices[index].value)

    def _picked(self, choice: Choice) -> None:
        if choice in self._choices:
            self.show_choices(self._choices, choice.value)
        self._on_pick(choice.value)

    def showPopup(self, typed: str = "") -> None:
        if self._offer is None and len(self._choices) <= _SHORT:
            super().showPopup()
            return
        from planner.gui.widgets.picker_popup import PickerPopup

        offer = self._offer() if self._offer else plain_offer(self.accessibleName(), self._choices)
        PickerPopup(self, offer, self.value, self._picked).open(typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if plain and event.text().isalnum() and (self._offer or len(self._choices) > _SHORT):
            self.showPopup(event.text())
        elif event.key() == Qt.Key.Key_Down and self._offer and len(self._choices) == 1:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def _elide(self) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        if len(self._choices) == 1:
            room = self.width() - em(self, 2.4)
            self.setItemText(
                0, self.fontMetrics().elidedText(self._choices[0].label, Qt.TextElideMode.ElideRight, room)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._elide()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._width + 0.6), em(self, INPUT_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, min(self._width, 5)), em(self, INPUT_HEIGHT))
