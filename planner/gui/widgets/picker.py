"""A combo box whose list can be filtered by typing, anywhere in the name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimerEvent
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from planner.gui.widgets.inputs import INPUT_HEIGHT, describe
from planner.gui.widgets.labels import tooltip
from planner.gui.widgets.painting import ELIDE
from planner.gui.widgets.theme import em
from planner.reports.offer import Choice, Offer, plain_offer

# A list this short needs no filter.
_SHORT = 8
LISTED_AFTER_MS = 1_000  # For a screen reader, which can read a picker that has never had the focus.


def choices_of(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value) for value in values]


class Picker(QComboBox):
    """Qt builds seven widgets for a combo box as soon as it has an item, and the first window has over twenty pickers.

    So Qt is given the choices only when they are needed. Until then the chosen one is shown as the placeholder.
    """

    _is_listed = False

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
        self._unlisted_index = -1
        self._timer = self.startTimer(LISTED_AFTER_MS)
        describe(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._picked_in_place)
        if choices:
            self.show_choices(choices, choices[0].value)

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()].value if self._choices else None

    def count(self) -> int:
        return len(self._choices)

    def currentIndex(self) -> int:
        return super().currentIndex() if self._is_listed else self._unlisted_index

    def currentText(self) -> str:
        return self._choices[self.currentIndex()].label if self._choices else ""

    def setCurrentIndex(self, index: int) -> None:
        if self._is_listed:
            super().setCurrentIndex(index)
        elif index < len(self._choices):
            self._unlisted_index = index
            self._show_label()

    def show_choices(self, choices: Sequence[Choice], value: object) -> None:
        """A value that is not among the choices gives the first."""
        if choices != self._choices:
            self._choices = choices
            if self._is_listed:
                self._fill_list()
        with QSignalBlocker(self):
            self.setCurrentIndex(next((index for index, choice in enumerate(choices) if choice.value == value), 0))

    def _list_choices(self) -> None:
        if not self._is_listed:
            self._is_listed = True
            self.killTimer(self._timer)
            self.setPlaceholderText("")
            self._fill_list()
            with QSignalBlocker(self):
                self.setCurrentIndex(max(self._unlisted_index, 0))

    def _fill_list(self) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.addItems([choice.label for choice in self._choices])
        self._show_label()

    def changeEvent(self, event: QEvent) -> None:
        if self._is_listed:
            super().changeEvent(event)
        else:  # QComboBox would build its list in order to restyle it.
            QWidget.changeEvent(self, event)

    def timerEvent(self, event: QTimerEvent) -> None:
        self._list_choices()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list_choices()
        super().focusInEvent(event)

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
        self._list_choices()
        if self._offer is None and len(self._choices) <= _SHORT:
            super().showPopup()
            return
        from planner.gui.widgets.picker_popup import PickerPopup

        offer = self._offer() if self._offer else plain_offer(self.accessibleName(), self._choices)
        PickerPopup(self, offer, self.value, self._picked).open(typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._list_choices()
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if plain and event.text().isalnum() and (self._offer or len(self._choices) > _SHORT):
            self.showPopup(event.text())
        elif event.key() == Qt.Key.Key_Down and self._offer and len(self._choices) == 1:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def _show_label(self) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        label = self.fontMetrics().elidedText(self.currentText(), ELIDE, self.width() - em(2.4))
        if not self._is_listed:
            self.setPlaceholderText(label)
        elif len(self._choices) == 1:
            self.setItemText(0, label)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_label()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def sizeHint(self) -> QSize:
        return QSize(em(self._width + 0.6), em(INPUT_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(min(self._width, 5)), em(INPUT_HEIGHT))
