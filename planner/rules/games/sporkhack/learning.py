"""Spell memory and books in SporkHack (spell.c, study_book; write.c, dowrite)."""

from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.games.shared.learning import UNCHECKED_MISHAPS, CavemanReadsBadly


class Books(CavemanReadsBadly, nethack_3_4.Books):
    notes = (UNCHECKED_MISHAPS,)
