"""Spell memory and books in GruntHack (spell.c, learn and study_book; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.games.shared.learning import UNCHECKED_MISHAPS, PercentMemory
from planner.rules.hero import Hero
from planner.rules.memory import MemoryGain


class Memory(PercentMemory):
    start = learned = 10_000

    def gains(self, hero: Hero, spell: Spell) -> tuple[MemoryGain, ...]:
        return (MemoryGain(50, 149, 10_000),)


class Books(nethack_3_4.Books):
    notes = ("A felt marker cannot write a book.", UNCHECKED_MISHAPS)

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        odds, luck = self.writing_odds(hero, spell), hero.build.luck
        shifts = range(0, 33 * luck, 1 if luck > 0 else -1) if luck else range(1)
        return sum(min(max((42 + shift) / (42 * odds), 0), 1) for shift in shifts) / len(shifts)
