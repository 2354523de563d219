"""The banner for a character that the game would not normally allow, or whose gear leaves a figure in doubt."""

from PySide6.QtCore import QTimer

from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.planning.present import ac_was_shown, hero_in_game
from planner.planning.trimmed import lasting_hero
from planner.reports.tones import Tone
from planner.rules.hero import Hero
from planner.rules.legality import oddities

# A figure that is being typed passes through odd values, as 120 does through 1. The page must not jump for each.
_PATIENCE_MS = 250


def _doubt(hero: Hero, spells: tuple[str, ...], now: Hero, knows_ac: bool) -> str:
    from planner.advice.unidentified import Ranges
    from planner.reports.unidentified import outfit_doubt

    return outfit_doubt(Ranges(hero), [hero.catalog.spells[name] for name in spells], now, knows_ac=knows_ac)


class Warnings(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Warnings", closable=False)
        self._document, self._cache = document, Cache()
        self._text, self._is_new_character = "", True
        self._wait = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._wait.timeout.connect(self.catch_up)
        document.replaced.connect(self._note_new_character)
        document.changed.connect(self.refresh)

    @property
    def is_waiting(self) -> bool:
        return self._wait.isActive()

    def _note_new_character(self) -> None:
        self._is_new_character = True

    def refresh(self) -> None:
        """New words show at once. After an edit, the banner itself comes or goes only when the edits pause."""
        before, self._text = self._text, self._wording()
        if self._is_new_character or bool(self._text) != self.isHidden():
            self.catch_up()
        elif self._text != before:
            self._wait.start()

    def catch_up(self) -> None:
        self._wait.stop()
        self._is_new_character = False
        self.say(self._text, Tone.WARN)

    def _wording(self) -> str:
        hero = self._document.hero
        texts = oddities(hero)
        if any(piece.guessed for piece in (*hero.worn, hero.wielded)):
            now = lasting_hero(hero_in_game(self._document.plan))
            texts += filter(
                None,
                [
                    self._cache.get(
                        _doubt,
                        lasting_hero(hero),
                        tuple(hero.build.spells),
                        now,
                        ac_was_shown(self._document.plan, hero),
                    )
                ],
            )
        return "   ".join(f"⚠ {text}" for text in texts)
