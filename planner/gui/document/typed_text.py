"""What the player has typed but not yet entered."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from planner.gui.widgets.inputs import Number


def finish_typing() -> None:
    """Enters it, or puts back the last good value. A key such as Ctrl+S moves no focus, so nothing else would."""
    box = QApplication.focusWidget()
    if isinstance(box, QAbstractSpinBox):
        box.interpretText()


@contextmanager
def sparing_typed_text() -> Iterator[None]:
    """For a change that is not the player's. A box that is being typed in shows it once the player has finished."""
    box = QApplication.focusWidget()
    if not (isinstance(box, Number) and box.is_being_typed_in):
        yield
        return
    box.is_spared = True
    try:
        yield
    finally:
        box.is_spared = False
