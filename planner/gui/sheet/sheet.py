"""The character card, which is edited in place."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSplitter, QWidget

from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.sheet.attributes import Attributes
from planner.gui.sheet.game_line import GameLine
from planner.gui.sheet.gear import Armour
from planner.gui.sheet.identity import Identity
from planner.gui.sheet.loadout import Defence, LoadoutBar
from planner.gui.sheet.skills import OtherSkills, SpellSkills
from planner.gui.sheet.vitals import AmuletTick, Vitals
from planner.gui.widgets.cards import Card
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.layouts import boxed, column
from planner.gui.widgets.theme import colours, em

# The keys under which the settings hold the open disclosures. They are release 1's titles, and must stay as they are.
_THE_REST = ("Rings, amulet and artifacts", "Conditions, food and Luck")
_OTHER_SKILLS = "Other skills"
_OPENS_THE_REST_FROM = 72  # In lines of text down. Most of it is then in view.
_TWO_COLUMNS_FROM = 39  # In lines of text across.


class Sheet(Card):
    def __init__(self, document: Document, open_sections: list[str], place: QSplitter) -> None:
        self._columns = column(spacing=0.6)
        super().__init__("", self._columns, None, scrolls=True)
        place.insertWidget(0, self)  # While it is empty, since a move restyles every widget inside.
        self.setAccessibleName("Character sheet")
        self.body.setContentsMargins(em(0.75), em(0.6), em(0.5), em(0.3))
        self._document = document
        self.loadouts = LoadoutBar(document)
        self._other_skills: Disclosure | None = None
        self._other_skills_start_open = _OTHER_SKILLS in open_sections
        is_open = any(key in open_sections for key in (*_THE_REST, _OTHER_SKILLS))
        self.rest = Disclosure("Rings, conditions, other skills", self._make_the_rest, is_open=is_open)
        self.rest.is_chosen = is_open
        hero = column(Identity(document), Vitals(document), Attributes(document), GameLine(document), spacing=0.35)
        gear = column(self.loadouts, Defence(document), Armour(document), AmuletTick(document), spacing=0.25)
        self._columns.addLayout(column(hero, gear, None, spacing=0.6))
        self._columns.addLayout(column(SpellSkills(document), self.rest, None, spacing=0.35))

    def prepare(self) -> None:
        """Builds the rows of gear and skills now, and not when they are first shown."""
        for panel in self.findChildren(Panel):
            panel.prepare()

    def _make_the_rest(self) -> QWidget:
        from planner.gui.sheet.jewellery import Jewellery
        from planner.gui.sheet.lists import SpiritsAndStates
        from planner.gui.sheet.state import State

        document = self._document
        self._other_skills = Disclosure(
            "Weapon and other skills", partial(OtherSkills, document), is_open=self._other_skills_start_open
        )
        return boxed(column(Jewellery(document), State(document), SpiritsAndStates(document), self._other_skills))

    def open_all(self) -> None:
        self._other_skills_start_open = self.rest.is_chosen = True
        self.rest.set_open(True)
        if self._other_skills:
            self._other_skills.set_open(True)

    @property
    def open_sections(self) -> list[str]:
        if not (self.rest.is_open and self.rest.is_chosen):
            return []
        is_open = self._other_skills.is_open if self._other_skills else self._other_skills_start_open
        return [*_THE_REST, _OTHER_SKILLS] if is_open else list(_THE_REST)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= em(_TWO_COLUMNS_FROM)
        if not self.rest.is_chosen:
            self.rest.set_open(is_wide or self.height() >= em(_OPENS_THE_REST_FROM))
        self._columns.setDirection(QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom)
        self._columns.setSpacing(em(1.2 if is_wide else 0.6))
        for index in range(self._columns.count()):
            self._columns.setStretch(index, int(is_wide))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Beside the pages it runs to the window's edges, and as a page it is a card like any other."""
        if isinstance(self.parent(), QSplitter):
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), colours().base)
        else:
            super().paintEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(em(21), em(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(20), em(8))
