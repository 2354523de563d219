"""Spell memory and books in EvilHack (spell.c, learn, age_spells and study_book; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.rules.books import ReadOutcome, ReadResult, Study
from planner.rules.games.evilhack.magic import PSIONIC_WAVE
from planner.rules.games.shared.learning import UNCHECKED_MISHAPS, CavemanReadsBadly
from planner.rules.hero import Hero
from planner.rules.memory import MemoryGain, MemoryRules


class Memory(MemoryRules):
    # A cast adds the first times Int, less 1, plus a die of the second times Int.
    gain_factors = (3, 10)

    def decays(self, hero: Hero, spell: Spell) -> bool:
        return spell.name != PSIONIC_WAVE

    def gains(self, hero: Hero, spell: Spell) -> tuple[MemoryGain, ...]:
        intelligence = hero.attribute("int")
        if hero.role == "Caveman" or intelligence <= 6:
            return ()
        sure, rolled = (factor * intelligence for factor in self.gain_factors)
        return (MemoryGain(sure, sure + rolled - 1, self.start),)


class PsionicBooks(CavemanReadsBadly):
    notes = (
        *CavemanReadsBadly.notes,
        UNCHECKED_MISHAPS,
    )

    def without_reading(self, study: Study) -> ReadOutcome | None:
        if study.spell.name == PSIONIC_WAVE and study.hero.race != "illithid":
            return self.unread(study, ReadResult.FADED, "only an illithid can read it")
        return super().without_reading(study)

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        return None if spell.name == PSIONIC_WAVE else super().starting_book(hero, spell)


class Books(PsionicBooks):
    def without_reading(self, study: Study) -> ReadOutcome | None:
        if study.hero.attribute("int") < 6:
            return self.unread(study, ReadResult.REFUSED, "you need an Int of at least 6")
        return super().without_reading(study)

    def confused(self, hero: Hero) -> bool:
        return hero.race == "draugr" or super().confused(hero)
