"""Skill slots and practice in Fourk."""

from planner.rules.games.nethack_4 import skills as nethack_4


class Skills(nethack_4.Skills):
    further = ("wands", "shield")
