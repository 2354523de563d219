"""Spell memory and books in both Fourk and FIQHack (spell.c, learn and study_book; write.c, dowrite)."""

from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.games.shared.learning import PercentMemory


class Memory(PercentMemory):
    warnings = {1_000: "growing faint", 200: "straining to recall"}


class Books(nethack_3_4.Books):
    offers_reread = True
    extra_actions = 0
