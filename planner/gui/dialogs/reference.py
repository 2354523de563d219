"""Windows for reading, which stay open beside the main one and follow the plan."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from planner import __version__
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.layouts import column
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.defence import defence_prose
from planner.reports.prose import Paragraph, Prose, lead, notes
from planner.rules.hero import Hero


class HeroProse(Panel):
    def __init__(self, document: Document, name: str, report: Callable[[Hero], Prose], *, whole: bool = False) -> None:
        super().__init__(document)
        self._report, self._prose = report, ProseView(name, whole=whole)
        self.setLayout(column(self._prose))

    def refresh(self) -> None:
        self._prose.show_prose(self._report(self.hero))


def _show(parent: QWidget, title: str, content: QWidget, width: float, height: float) -> None:
    dialog = QDialog(parent.window())
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column((Card("", content), 1), buttons, margin=0.6))
    dialog.resize(QSize(em(width), em(height)).boundedTo(dialog.screen().availableSize()))
    dialog.show()


def show_defence(parent: QWidget, document: Document) -> None:
    _show(parent, "How AC and MC add up", HeroProse(document, "AC and MC working", defence_prose), 30, 28)


def show_prose(parent: QWidget, title: str, prose: Prose) -> None:
    view = ProseView(title)
    view.show_prose(prose)
    _show(parent, title, view, 40, 28)


def show_about(parent: QWidget, document: Document) -> None:
    prose: Prose = [
        lead(f"Spell Planner {__version__}"),
        Paragraph("A character planner for SLASH'EM, NetHack and their variants."),
        *notes(["It is not part of any of those games. It is built on Qt and PySide6, which it uses under the LGPL."]),
    ]
    _show(parent, "About Spell Planner", HeroProse(document, "About Spell Planner", lambda _: prose), 28, 12)
