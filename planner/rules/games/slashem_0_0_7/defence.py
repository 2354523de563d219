"""Blows on the hero in SLASH'EM (mhitu.c, hitmu and gazemu)."""

from planner.rules.blows import Swing
from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.specials import SpecialAttackRules


class Blows(nethack_3_4.Blows):
    def cut_die(self, swing: Swing) -> int:
        return (-10 - swing.ac) // 5 + 1 if swing.ac < -10 else 0

    def cut(self, swing: Swing) -> Distribution[int]:
        return super().cut(swing).map(lambda points: min(points, 10))


class Specials(SpecialAttackRules):
    takes_hold = SpecialAttackRules.takes_hold | {"tickle": 1 / 3, "calm": 1, "polymorph": 1}
    reflected_gazes = ("stoning", "sleep", "touch of death")
