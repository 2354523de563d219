"""Max Pw and HP by level in Fourk (exper.c, pluslvl and enermod)."""

from planner.rules.games.nethack_3_4 import growth as nethack_3_4


class Growth(nethack_3_4.Growth):
    pw_factors = nethack_3_4.Growth.pw_factors | {"Hoplite": (3, 4)}
