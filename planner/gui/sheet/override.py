"""The mark on a figure that the active loadout overrides, which also resets it."""

from PySide6.QtWidgets import QToolButton

from planner.gui.document.document import Document
from planner.gui.widgets.inputs import small_button
from planner.gui.widgets.theme import em
from planner.planning.actions.growth import ResetOverride


def override_mark(document: Document, name: str) -> QToolButton:
    def reset() -> None:
        document.apply(ResetOverride(name))

    mark = small_button("↺", f"This loadout has its own {name}. Reset it to the character's", reset)
    mark.setAutoRaise(True)
    mark.setFixedWidth(em(mark, 1.1))  # It fits in the gap that is there, so nothing moves when it appears.
    mark.hide()
    return mark
