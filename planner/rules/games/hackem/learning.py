"""Spell memory and books in Hack'EM (spell.c, learn and study_book; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.rules.books import ReadOutcome, ReadResult, Study
from planner.rules.games.evilhack import learning as evilhack
from planner.rules.games.shared.learning import AsksBeforeReading
from planner.rules.hero import Hero
from planner.rules.memory import MemoryGain, MemoryRules, Reinforcing

_SHUNNED_BOOKS = {"Flame Mage": ("cone of cold", "freeze sphere"), "Ice Mage": ("fireball", "flame sphere")}


class Memory(evilhack.Memory):
    start = 10_000
    learned = 10_001
    warnings = {turns // 2: words for turns, words in MemoryRules.warnings.items()}
    gain_factors = (2, 5)
    notes = (
        "A successful cast cuts memory above 10,000 back to 10,500, which undoes Reinforce memory.",
        "On first reaching XL 12 you learn your role's special spell, unless it is in your list already.",
    )

    def gains(self, hero: Hero, spell: Spell) -> tuple[MemoryGain, ...]:
        return (*super().gains(hero, spell), MemoryGain(500, 500, 70_000))

    def reinforcing(self, hero: Hero) -> Reinforcing | None:
        able = hero.role in ("Flame Mage", "Ice Mage", "Infidel", "Necromancer", "Wizard")
        return Reinforcing(5_000, 10_000, 1_499) if able else None


class Books(evilhack.PsionicBooks, AsksBeforeReading):
    fades_at = 31
    fades_new_at = 30
    refreshes_at = 1_000
    asks_first_above = 1_000

    def without_reading(self, study: Study) -> ReadOutcome | None:
        if study.spell.name in _SHUNNED_BOOKS.get(study.hero.role, ()):
            return self.unread(study, ReadResult.REFUSED, "your role shuns the opposite element")
        return super().without_reading(study)
