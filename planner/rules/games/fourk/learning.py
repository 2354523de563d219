"""Spell memory and books in Fourk."""

from planner.rules.games.nethack_4 import learning as nethack_4


class Books(nethack_4.Books):
    fades_new_at = 3
