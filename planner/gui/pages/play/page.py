"""The known spells as they stand now, and what is worth doing."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from planner.gui.document.document import Document
from planner.gui.document.game_feed import FeedState
from planner.gui.pages.play.known_spells import KnownSpells
from planner.gui.pages.play.worth_doing import WorthDoing
from planner.gui.pages.spells.card import SpellCard
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.containers import Lazy
from planner.gui.widgets.layouts import column
from planner.gui.widgets.theme import em

_ROOM_FOR_A_SPELLS_CARD = 100  # In lines of text.


class PlayPage(QWidget):
    def __init__(self, document: Document, *, compact: bool = False) -> None:
        super().__init__()
        self._document = document
        self.spells = KnownSpells(document, compact=compact)
        self.advice = WorthDoing(document, compact=compact)
        self.seen = Card("Seen in the game", scrolls=True)  # Hidden, and so taking no room, unless a game is followed.
        self._chosen = Card("", Lazy(lambda: SpellCard(document, warns=False)), None, scrolls=True)
        spells = Card("" if compact else "Your spells", self.spells, None)
        advice = Card("Worth doing", self.advice, None)
        main = down((spells, 0), advice)
        cards = CardLayout(
            across((main, 11), (self._chosen, 7), (self.seen, 5)), narrow=down(main, self._chosen, self.seen)
        )
        self.seen.hide()
        self._chosen.hide()
        self.setLayout(column(cards))
        self._feed, self._is_compact = document.feed, compact
        self._is_followed = self._has_log = False
        document.feed.changed.connect(self._show_feed)
        self._show_feed()

    def _show_feed(self) -> None:
        report = self._feed.report
        is_shown = bool(report.lines) or report.state in (FeedState.WAITING, FeedState.CATCHING_UP)
        if is_shown and not self._has_log:
            from planner.gui.pages.play.seen import SeenInTheGame

            self._has_log = True
            self.seen.body.addWidget(SeenInTheGame(self._feed, compact=self._is_compact), 1)
        self.seen.setVisible(is_shown)
        if (is_followed := report.is_on and bool(report.lines)) != self._is_followed:
            self._is_followed = is_followed
            self.spells.offer_just_cast(not is_followed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._chosen.setVisible(self.width() >= em(_ROOM_FOR_A_SPELLS_CARD))
        self._choose_a_known_spell()

    def showEvent(self, event: QShowEvent) -> None:
        self._choose_a_known_spell()

    def _choose_a_known_spell(self) -> None:
        """So that the card is of the row that is marked."""
        if self._chosen.isVisible() and (spell := self._document.known_spell):
            self._document.choose_spell(spell)
