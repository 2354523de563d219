"""Pw and HP regeneration in SLASH'EM."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules


class Recovery(RecoveryRules):
    pw_base = 45

    def regenerates(self, hero: Hero) -> bool:
        return hero.race in ("vampire", "lycanthrope") or super().regenerates(hero)
