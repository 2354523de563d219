"""Fail and casting in Fourk (spell.c, percent_success)."""

from planner.catalog.records import Spell
from planner.rules.failure import FailureRules
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Failure(FailureRules):
    def _has_staff(self, hero: Hero) -> bool:
        return hero.wielded.name == "quarterstaff" and hero.wielded.enchantment >= 0

    def limit_penalty(self, hero: Hero, tally: Tally) -> None:
        super().limit_penalty(hero, tally)
        if self._has_staff(hero):
            tally.become(f"wielded {hero.wielded.label}, × 4 / 5", int(tally.value * 4 / 5))

    def adjust_chance(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if self._has_staff(hero):
            tally.add(f"wielded {hero.wielded.label}", 5 * (hero.wielded.enchantment + 2))

    def weapon_terms(self, hero: Hero, spell: Spell) -> tuple[int, int]:
        return self.success(hero, spell), 0
