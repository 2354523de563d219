"""The banner for a character that the game would not normally allow, or whose gear leaves a figure in doubt."""

from planner.gui.document.document import Document
from planner.gui.widgets.notice import Notice
from planner.planning.present import hero_in_game, known_spells
from planner.reports.tones import Tone
from planner.rules.legality import oddities


class Warnings(Notice):
    def __init__(self, document: Document) -> None:
        super().__init__("Warnings", closable=False)
        self._document = document
        document.changed.connect(self.refresh)

    def refresh(self) -> None:
        hero = self._document.hero
        texts = oddities(hero)
        if any(piece.guessed for piece in (*hero.worn, hero.wielded)):
            from planner.advice.unidentified import Ranges
            from planner.reports.unidentified import outfit_doubt

            texts += filter(None, [outfit_doubt(Ranges(hero), known_spells(hero), hero_in_game(self._document.plan))])
        self.say("   ".join(f"⚠ {text}" for text in texts), Tone.WARN)
