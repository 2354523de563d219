"""What the player sees when the planner itself goes wrong."""

import platform
import traceback

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from planner import __version__
from planner.gui.widgets.inputs import button
from planner.gui.widgets.labels import caption
from planner.gui.widgets.layouts import column, row
from planner.gui.widgets.theme import em


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Spell Planner went wrong")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        words = caption(
            "Something went wrong inside the planner. Your plan is safe, and you can still save it. "
            "Do not trust the figures on this page until they next change. Please report these details."
        )
        words.setWordWrap(True)
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName("Details of the fault")
        copy = button("Copy details", lambda: QGuiApplication.clipboard().setText(self.details.toPlainText()))
        self.setLayout(column(words, self.details, row(None, copy, button("Close", self.close)), margin=0.7))
        self.resize(em(42), em(24))


def show_fault(window: QWidget, error: BaseException) -> None:
    """One dialog at a time, since a fault in painting comes again and again."""
    if not any(dialog.isVisible() for dialog in window.findChildren(FaultDialog)):
        dialog = FaultDialog(window)
        versions = (
            f"Spell Planner {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        )
        dialog.details.setPlainText(f"{versions}\n\n{''.join(traceback.format_exception(error))}")
        dialog.show()
