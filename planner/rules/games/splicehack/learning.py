"""Spell memory and books in SpliceHack (spell.c, learn and study_book; write.c, dowrite)."""

from planner.rules.games.shared.learning import UNCHECKED_MISHAPS, AsksBeforeReading
from planner.rules.memory import MemoryRules


class Memory(MemoryRules):
    notes = ("On first reaching XL 12 you learn your role's special spell, or have it set back to 20,000 turns.",)


class Books(AsksBeforeReading):
    notes = (
        *AsksBeforeReading.notes,
        UNCHECKED_MISHAPS,
    )
