"""The mark on a figure that the active loadout overrides, which also resets it."""

from PySide6.QtWidgets import QToolButton

from planner.gui.document.document import Document
from planner.gui.widgets.inputs import small_button
from planner.planning.actions.growth import ResetOverride


def override_mark(document: Document, name: str, title: str) -> QToolButton:
    def reset() -> None:
        document.apply(ResetOverride(name))

    mark = small_button("↺", f"This loadout has its own {title}. Reset it to the character's", reset, inline=True)
    mark.setProperty("marked", True)
    mark.hide()
    return mark
