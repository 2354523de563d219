"""The mark on a figure that the active loadout overrides, which also resets it."""

from collections.abc import Callable

from PySide6.QtWidgets import QToolButton, QWidget

from planner.gui.document.document import Document
from planner.gui.widgets.inputs import small_button
from planner.planning.actions.growth import ResetOverride


class OverrideMark:
    """Most plans never show one, so its button is made when first needed, and handed to `place`."""

    def __init__(self, document: Document, name: str, title: str, place: Callable[[QWidget], None]) -> None:
        self._document, self._name, self._title, self._place = document, name, title, place
        self._button: QToolButton | None = None

    def show_if(self, is_overridden: bool) -> None:
        if is_overridden and not self._button:
            words = f"This loadout has its own {self._title}. Reset it to the character's"
            self._button = small_button("↺", words, self._reset, inline=True)
            self._button.setProperty("marked", True)
            self._place(self._button)
        if self._button:
            self._button.setVisible(is_overridden)

    def _reset(self) -> None:
        self._document.apply(ResetOverride(self._name))
