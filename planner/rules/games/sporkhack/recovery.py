"""Pw and HP regeneration in SporkHack."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration


class Recovery(RecoveryRules):
    def pw(self, hero: Hero) -> Regeneration:
        regeneration = super().pw(hero)
        if "energy regeneration" not in hero.properties:
            return regeneration
        every = (25 - hero.level) * 2 // 6 if hero.role == "Wizard" else (30 - hero.level) * 3 // 6
        return Regeneration(max(every, 1), regeneration.gain)
