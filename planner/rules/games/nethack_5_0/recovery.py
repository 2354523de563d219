"""Pw and HP regeneration in NetHack 5.0 (allmain.c, regen_pw and regen_hp)."""

from planner.rules.games.shared.recovery import HealsByChance
from planner.rules.hero import Hero


class Recovery(HealsByChance):
    def pw_die(self, hero: Hero) -> int:
        return super().pw_die(hero) + (2 if "magical breathing" in hero.properties else 0)
