"""Gear, attributes, AC and MC in NetHack 3.4.3 (do_wear.c, find_ac; mhitu.c, magic_negation)."""

from planner.rules.armour import ArmourRules
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Armour(ArmourRules):
    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        """Only the best piece counts."""
