"""Pw and HP regeneration in FIQHack."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration, steady


class Recovery(RecoveryRules):
    def pw(self, hero: Hero) -> Regeneration:
        wisdom = hero.attribute("wis")
        points = 4 * hero.level + (2 * wisdom if wisdom > 3 else 0) + (33 if hero.role == "Wizard" else 0)
        return steady(points + (100 if "energy regeneration" in hero.properties else 0), 100)
