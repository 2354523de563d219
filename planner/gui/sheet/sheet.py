"""The character sheet: its sections, in a column that scrolls."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from planner.gui.document.document import Document
from planner.gui.sheet.gear import Armour, Jewellery
from planner.gui.sheet.identity import Identity
from planner.gui.sheet.skills import OtherSkills, SpellSkills
from planner.gui.sheet.state import State
from planner.gui.widgets.containers import Fold
from planner.gui.widgets.layouts import boxed, column, gap
from planner.gui.widgets.theme import em

_SECTIONS = (
    ("Character", Identity, True),
    ("Armour and weapon", Armour, True),
    ("Spell skills", SpellSkills, True),
    ("Rings, amulet and artifacts", Jewellery, False),
    ("Conditions, food and Luck", State, False),
    ("Other skills", OtherSkills, False),
)


class Sheet(QScrollArea):
    def __init__(self, document: Document, open_titles: list[str] | None) -> None:
        super().__init__()
        self.folds = [
            Fold(title, partial(section, document), is_open=is_open if open_titles is None else title in open_titles)
            for title, section, is_open in _SECTIONS
        ]
        layout = column(*self.folds, None)
        layout.setSpacing(gap(0.15))
        layout.setContentsMargins(0, 0, gap(0.2), 0)
        self.setAccessibleName("Character sheet")
        self.setWidget(boxed(layout))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 22.5), em(self, 30))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 19), em(self, 8))
