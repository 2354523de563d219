"""What a first run shows over the page: the ways to bring in a character."""

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QPushButton

from planner.gui.document.document import Document
from planner.gui.shell.menus import Menus
from planner.gui.shell.settings import WAYS_IN_CLOSED
from planner.gui.widgets.cards import Card
from planner.gui.widgets.inputs import button, small_button
from planner.gui.widgets.labels import Sentence
from planner.gui.widgets.layouts import column, row
from planner.reports.prose import Paragraph, phrase
from planner.reports.spans import Span, strong
from planner.reports.tones import Tone


def _key(name: str) -> Span:
    return strong(name, Tone.ACCENT)


class WaysIn(Card):
    """It stays until it is closed or a character comes in."""

    def __init__(self, document: Document, menus: Menus, settings: QSettings) -> None:
        super().__init__("")
        self._document, self._settings = document, settings
        self._shown_by_the_game = document.plan.shown
        self._ways = row(spacing=1.5)
        self.setAccessibleName("Ways in")
        close = small_button("✕", "Close, and do not show this at the start", self._close, inline=True)
        self.body.addLayout(row((Sentence("Bring in your character", lead=True), 1), close))
        self.body.addLayout(self._ways)

        keys = (_key("i"), ", ", _key("+"), ", ", _key("Ctrl+X"), " and ", _key("#enhance"))
        pasting = phrase("In your game, press ", *keys, ". Copy each screen with its status lines, and paste it here.")
        self._add_way(pasting, button("Paste a screen", menus.paste.trigger, primary=True), 3)
        following = Paragraph("Or let the planner watch your game, and keep up by itself.")
        self._add_way(following, button("Follow a game…", menus.follow.trigger), 2)
        starting = Paragraph("Or choose a game, a role and a race, and start from XL 1.")
        self._add_way(starting, button("New character…", menus.new.trigger), 2)
        example = button("Open an example", lambda: None)
        example.setMenu(menus.examples)
        example.setProperty("menu_button", True)
        self._add_way(Paragraph("Or look around with a character who is well under way."), example, 2)

        document.replaced.connect(self.hide)
        document.changed.connect(self._hide_once_used)

    def _add_way(self, sentence: Paragraph, way: QPushButton, share: int) -> None:
        self._ways.addLayout(column(Sentence(sentence), None, row(way, None)), share)

    def _hide_once_used(self) -> None:
        if self._document.plan.shown != self._shown_by_the_game:
            self._shown_by_the_game = self._document.plan.shown
            self.hide()

    def _close(self) -> None:
        self._settings.setValue(WAYS_IN_CLOSED, "yes")
        self.hide()
