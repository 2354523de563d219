"""Skill slots and practice in notnotdNetHack (weapon.c, slots_required)."""

from planner.rules.games.dnethack import skills as dnethack
from planner.rules.hero import Hero


class Skills(dnethack.Skills):
    quick_learners = (*dnethack.Skills.quick_learners, "parasitized android")

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return super().is_cheap(hero, skill) or (hero.role == "Monk" and skill.startswith("two"))

    def with_crystals(self, rank: int, crystals: int) -> int:
        return max(rank, 0) + crystals
