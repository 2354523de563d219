"""Windows for reading, which stay open beside the main one and follow the plan."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from planner import __version__
from planner.catalog.catalog import load_catalog
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.containers import Maker, Tabs
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.layouts import column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.theme import em
from planner.reports.defence import defence_prose
from planner.reports.offer import game_choices
from planner.reports.prose import Paragraph, Prose, lead, notes
from planner.reports.reference import about_game, roles_reference, spells_reference
from planner.rules.hero import Hero


class _HeroProse(Panel):
    def __init__(self, document: Document, name: str, report: Callable[[Hero], Prose]) -> None:
        super().__init__(document)
        self._report, self._prose = report, ProseView(name)
        self.setLayout(column(self._prose))

    def refresh(self) -> None:
        self._prose.show_prose(self._report(self.hero))


class _Roles(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._table = DataTable("Skill caps and casting penalties")
        self.setLayout(column(self._table))

    def refresh(self) -> None:
        self._table.show_table(roles_reference(self.hero.catalog), self.hero.profile.role)


class _Spells(Panel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._game = Picker("Game to set beside", self.control_changed, width=14)
        self._table = Listing("Spells in two games", None, None, field("beside", self._game))
        self.setLayout(column(self._table))

    def refresh(self) -> None:
        hero = self.hero
        self._game.show_choices(game_choices(but=hero.catalog.game), self._game.value or hero.rules.relative)
        self._table.show_table(spells_reference(hero.catalog, load_catalog(self._game.value)))


def _show(parent: QWidget, title: str, content: QWidget, width: float, height: float) -> None:
    dialog = QDialog(parent.window())
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column((content, 1), buttons, margin=0.6))
    dialog.resize(QSize(em(dialog, width), em(dialog, height)).boundedTo(dialog.screen().availableSize()))
    dialog.show()


def show_reference(parent: QWidget, document: Document) -> None:
    pages: dict[str, Maker] = {"Roles": partial(_Roles, document), "Spell lists": partial(_Spells, document)}
    _show(parent, "Reference", Tabs("Reference", pages), 76, 38)


def show_defence(parent: QWidget, document: Document) -> None:
    _show(parent, "How AC and MC add up", _HeroProse(document, "AC and MC working", defence_prose), 30, 28)


def show_about_game(parent: QWidget, document: Document) -> None:
    _show(parent, "About this game", _HeroProse(document, "About this game", about_game), 36, 28)


def show_about(parent: QWidget, document: Document) -> None:
    prose: Prose = [
        lead(f"Spell Planner {__version__}"),
        Paragraph("A character planner for SLASH'EM, NetHack and their variants."),
        *notes(["It is no part of any of those games. It is built on Qt and PySide6, which it uses under the LGPL."]),
    ]
    _show(parent, "About Spell Planner", _HeroProse(document, "About Spell Planner", lambda _: prose), 28, 12)
