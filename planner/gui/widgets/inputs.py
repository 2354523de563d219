"""Small inputs. Each has an accessible name, reports only the player's own changes, and leaves undo to the window."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence, QValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QSizePolicy, QSpinBox, QToolButton, QToolTip, QWidget

from planner.catalog.errors import InputError
from planner.character.scales import STRENGTH_18_100, STRENGTH_25, from_scale, to_scale
from planner.gui.widgets.labels import menu_text, tooltip
from planner.gui.widgets.theme import em

_LONGEST_TYPED_TEXT = 40
INPUT_HEIGHT = 1.86  # In lines of text.


def describe(widget: QWidget, name: str, tip: str = "") -> None:
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(tip))


def is_for_the_window(event: QKeyEvent) -> bool:
    """Undo is the plan's, and a pasted screen or share code is not meant for a field."""
    if event.matches(QKeySequence.StandardKey.Paste):
        return len(QGuiApplication.clipboard().text().strip()) > _LONGEST_TYPED_TEXT
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def trigger_passed_on(event: QKeyEvent, actions: Iterable[QAction]) -> None:
    """A text field claims its shortcuts before a menu sees them. Those that it passes on arrive as key presses."""
    pressed = QKeySequence(event.keyCombination())
    action = next((action for action in actions if pressed in action.shortcuts()), None)
    event.setAccepted(action is not None)
    if action:
        action.trigger()


class Number(QSpinBox):
    def __init__(
        self,
        name: str,
        limits: tuple[int, int],
        on_change: Callable[[int], None],
        *,
        sample: str = "99",
        tip: str = "",
        lowest: str = "",
        value: int | None = None,
        inline: bool = False,
    ) -> None:
        """`sample` is as wide as the usual values. `lowest` is a word to show for the lowest one.

        An `inline` one reads as text, and looks like an input only under the pointer or with the focus.
        """
        super().__init__()
        self._inline = inline
        self.is_being_typed_in = self.is_spared = False
        self._value_to_show: int | None = None
        if inline:
            self.setProperty("inline", True)
            self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self._sample = max(sample, lowest, key=len)
        describe(self, name, tip)
        self.setRange(*limits)
        self.setSpecialValueText(lowest)
        self.setValue(max(limits[0], 0) if value is None else value)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setAccelerated(True)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToPreviousValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.lineEdit().setAcceptDrops(False)
        self.valueChanged.connect(on_change)
        self._hears_typing = False

    def _listen_for_typing(self) -> None:
        """Not at the start, where the sheet's many boxes make each connection count."""
        if not self._hears_typing:
            self._hears_typing = True
            self.lineEdit().inputRejected.connect(self._explain_range)
            self.lineEdit().textEdited.connect(self._note_typing)
            self.editingFinished.connect(self._note_typing_done)

    def _note_typing(self, text: str) -> None:
        self.is_being_typed_in = True
        self._make_room(text)

    def _note_typing_done(self) -> None:
        self.is_being_typed_in = False
        if self._value_to_show is not None:
            self.show_value(self._value_to_show)

    def show_value(self, value: int) -> None:
        self._value_to_show = value if self.is_spared else None
        if value != self.value() and not self.is_spared:
            with QSignalBlocker(self):
                self.setValue(value)
        self._make_room(self.text())

    def _make_room(self, text: str) -> None:
        """A clipped figure reads as another. The box never shrinks again, so that the layout holds still."""
        if len(text) > len(self._sample):
            self._sample = "9" * len(text)
            self.updateGeometry()

    def _explain_range(self) -> None:
        low, high = (self.textFromValue(end) for end in (self.minimum(), self.maximum()))
        text = f"{self.accessibleName()} runs from {low} to {high}."
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), tooltip(text), self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Typing after a click replaces the figure, or the word that stands for none."""
        self._listen_for_typing()
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # After the click has placed the cursor.

    def show_limits(self, low: int, high: int) -> None:
        if (low, high) != (self.minimum(), self.maximum()):  # Setting them would also reset what is being typed.
            with QSignalBlocker(self):
                self.setRange(low, high)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self._sample)
        if self._inline:
            return QSize(width + em(0.6), em(1.35))
        return QSize(width + em(2.4), em(INPUT_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_for_the_window(event):
            event.ignore()
            return
        self._listen_for_typing()
        if event.text().isdigit() and self.text() == self.specialValueText():
            self.selectAll()
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past a field must not change it."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class _Spelled(Number):
    """A number with a spelling of its own."""

    def judge(self, text: str) -> QValidator.State:
        raise NotImplementedError

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return self.judge(text), text, position


class Enchantment(_Spelled):
    def textFromValue(self, value: int) -> str:
        return f"{value:+}"

    def valueFromText(self, text: str) -> int:
        return int(text) if text.lstrip("+-").isdigit() else self.value()

    def judge(self, text: str) -> QValidator.State:
        digits = text[1:] if text[:1] in ("+", "-") else text
        if digits.isascii() and digits.isdigit() and self.minimum() <= int(text) <= self.maximum():
            return QValidator.State.Acceptable
        return QValidator.State.Invalid if digits else QValidator.State.Intermediate


class Strength(_Spelled):
    """Its value is on the long scale, and it shows 18/50."""

    exceptional = True

    def textFromValue(self, value: int) -> str:
        return str(from_scale("str", value))

    def valueFromText(self, text: str) -> int:
        try:
            return to_scale("str", text)
        except InputError:
            return self.value()

    def judge(self, text: str) -> QValidator.State:
        try:
            to_scale("str", text)
        except InputError:
            unfinished = text in ("", "1", "2") or (self.exceptional and text in ("18/", "18/*"))
            return QValidator.State.Intermediate if unfinished else QValidator.State.Invalid
        return QValidator.State.Acceptable if self.exceptional or "/" not in text else QValidator.State.Invalid

    def stepBy(self, steps: int) -> None:
        value = min(self.value() + steps, STRENGTH_25)
        if not self.exceptional and 18 < value <= STRENGTH_18_100:
            value = STRENGTH_18_100 + 1 if steps > 0 else 18
        self.setValue(value)


class Search(QLineEdit):
    def __init__(self, name: str, on_change: Callable[[], None], results: QWidget | None = None) -> None:
        """Up and Down move through `results`."""
        super().__init__()
        self._results = results
        describe(self, name)
        self.setPlaceholderText(name)
        self.setAcceptDrops(False)
        self.textChanged.connect(lambda _: on_change())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if is_for_the_window(event):
            event.ignore()
        elif self._results and event.key() in moves:
            QGuiApplication.sendEvent(
                self._results, QKeyEvent(QEvent.Type.KeyPress, event.key(), Qt.KeyboardModifier.NoModifier)
            )
        elif event.key() == Qt.Key.Key_Escape and self.text() and self.window().windowType() != Qt.WindowType.Popup:
            self.clear()
        else:
            super().keyPressEvent(event)


def tick(text: str, on_change: Callable[[bool], None], *, tip: str = "", checked: bool = False) -> QCheckBox:
    box = QCheckBox(menu_text(text))
    describe(box, text, tip)
    box.setChecked(checked)
    box.clicked.connect(lambda: on_change(box.isChecked()))
    return box


def button(text: str, on_click: Callable[[], object], *, tip: str = "", primary: bool = False) -> QPushButton:
    """The `primary` button is the one thing that a page most wants pressed."""
    pushed = QPushButton(menu_text(text))
    pushed.setProperty("primary", primary)
    describe(pushed, text, tip)
    pushed.setAutoDefault(False)
    pushed.clicked.connect(lambda: on_click())
    return pushed


def small_button(symbol: str, name: str, on_click: Callable[[], object], *, inline: bool = False) -> QToolButton:
    """An `inline` one has no frame until it is under the pointer or has the focus."""
    pushed = QToolButton()
    pushed.setProperty("inline", inline)
    pushed.setText(symbol)
    describe(pushed, name, name)
    pushed.clicked.connect(lambda: on_click())
    return pushed
