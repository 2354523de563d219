"""Pw and HP regeneration in Fourk."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration, steady


class Recovery(RecoveryRules):
    def pw(self, hero: Hero) -> Regeneration:
        sylph = hero.race == "sylph"
        share = 4 if "energy regeneration" in hero.properties else 8
        points = 1 + hero.level * hero.attribute("wis") * (3 if sylph else 2) // share
        return steady(points, 16, "only barefoot, in wood or cloth, on natural ground" if sylph else "")
