"""Skill slots and practice in SlashTHEM (weapon.c, slots_required)."""

from planner.rules.games.slashem_0_0_7 import skills as slashem
from planner.rules.hero import Hero


class Skills(slashem.Skills):
    def slots_for(self, hero: Hero, skill: str, rank: int) -> int:
        return 1
