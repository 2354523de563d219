"""Spell memory and books in UnNetHack (spell.c, learn and study_book; write.c, dowrite)."""

from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.games.shared.learning import AsksBeforeReading
from planner.rules.memory import MemoryRules


class Memory(MemoryRules):
    learned = 20_000
    warnings = nethack_3_4.Memory.warnings


class Books(AsksBeforeReading, nethack_3_4.Books):
    wizard_writing_odds = 5
