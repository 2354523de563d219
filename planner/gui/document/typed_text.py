"""What the player has typed but not yet entered."""

from PySide6.QtWidgets import QAbstractSpinBox, QApplication


def finish_typing() -> None:
    """Enters it, or puts back the last good value. A key such as Ctrl+S moves no focus, so nothing else would."""
    box = QApplication.focusWidget()
    if isinstance(box, QAbstractSpinBox):
        box.interpretText()
