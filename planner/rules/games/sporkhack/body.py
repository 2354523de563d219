"""Gear, attributes, AC and MC in SporkHack."""

from planner.rules.gear import GearRules
from planner.rules.hero import Hero


class Gear(GearRules):
    reads_alternate = True
    conditions = GearRules.conditions | {
        "illiterate": "The hero has never read anything, for which a Caveman gains more HP."
    }

    def has_condition(self, hero: Hero, condition: str) -> bool:
        if condition in ("confused", "stunned") and hero.suit.name.startswith("yellow dragon"):
            return False
        return super().has_condition(hero, condition)
