"""Pw and HP regeneration in NetHack 5.0."""

from planner.rules.chance import either
from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration


class Recovery(RecoveryRules):
    def pw_die(self, hero: Hero) -> int:
        return super().pw_die(hero) + (2 if hero.wears("amulet of magical breathing") else 0)

    def hp(self, hero: Hero) -> Regeneration | None:
        sure = int(self.regenerates(hero))
        return Regeneration(1, either((hero.level + hero.attribute("con")) / 100, sure + 1, sure))
