"""Max Pw and HP by level in SLASH'EM (exper.c, pluslvl and enermod)."""

from planner.rules.games.nethack_3_4 import growth as nethack_3_4


class Growth(nethack_3_4.Growth):
    pw_factors = nethack_3_4.Growth.pw_factors | {"Flame Mage": (2, 1), "Ice Mage": (2, 1)}
