"""Spell memory and books in Fourk (spell.c, study_book; write.c, dowrite)."""

from planner.rules.games.nethack_4 import learning as nethack_4


class Books(nethack_4.Books):
    fades_new_at = 3
