"""Spell memory and books in NetHack 3.4.3 (spell.c, learn and study_book; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.rules.arithmetic import div
from planner.rules.books import BookRules
from planner.rules.hero import Hero
from planner.rules.memory import MemoryRules


class Memory(MemoryRules):
    learned = 20_000
    warnings = {1_000: "growing faint", 100: "straining to recall"}

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        return None


class Books(BookRules):
    fades_new_at: int | None = None
    refreshes_at = 1_000
    wizard_writing_odds = 3
    notes: tuple[str, ...] = ()

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        odds, luck = self.writing_odds(hero, spell), hero.build.luck
        shift = div(luck, 3)
        if shift == 0:
            return 1 / odds
        unmoved = 1 / (50 - luck)
        return (unmoved + (1 - unmoved) * min(max(shift + 1, 0), odds)) / odds
