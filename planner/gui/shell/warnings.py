"""The banner for a character that the game would not normally allow, or whose gear leaves a figure in doubt."""

from planner.gui.document.cache import Cache
from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.planning.present import ac_was_shown, hero_in_game
from planner.planning.trimmed import lasting_hero
from planner.reports.tones import Tone
from planner.rules.hero import Hero
from planner.rules.legality import oddities


def _doubt(hero: Hero, spells: tuple[str, ...], now: Hero, knows_ac: bool) -> str:
    from planner.advice.unidentified import Ranges
    from planner.reports.unidentified import outfit_doubt

    return outfit_doubt(Ranges(hero), [hero.catalog.spells[name] for name in spells], now, knows_ac=knows_ac)


class Warnings(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Warnings", closable=False)
        self._document, self._cache = document, Cache()
        document.changed.connect(self.refresh)

    def refresh(self) -> None:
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
        self.say("   ".join(f"⚠ {text}" for text in texts), Tone.WARN)
