"""The known spells as they stand now, and what is worth doing."""

from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.pages.play.known_spells import KnownSpells
from planner.gui.pages.play.worth_doing import WorthDoing
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.layouts import column


class PlayPage(QWidget):
    def __init__(self, document: Document, *, compact: bool = False) -> None:
        super().__init__()
        self.spells = KnownSpells(document, compact=compact)
        self.advice = WorthDoing(document, compact=compact)
        self.seen = Card("Seen in the game")  # Hidden, and so taking no room, unless a game is followed.
        spells, advice = (
            Card("" if compact else "Your spells", self.spells, None),
            Card("Worth doing", self.advice, None),
        )
        cards = CardLayout(
            across((down((spells, 0), advice), 11), (self.seen, 5)),
            wide=across((spells, 9), (down((advice, 1), (self.seen, 2)), 5)),
            narrow=down((spells, 0), (advice, 1), (self.seen, 1)),
        )
        self.seen.hide()
        self.setLayout(column(cards))
