"""Skill slots and practice in dNetHack."""

from planner.rules.games.nethack_3_4 import skills as nethack_3_4
from planner.rules.hero import Hero


class Skills(nethack_3_4.Skills):
    further = ("shield", "wand damage")
    cheap_skills = ("bare-handed combat", "bare handed combat", "martial arts")
    quick_learners: tuple[str, ...] = ("human", "android")

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return skill in self.cheap_skills

    def slots_earned(self, hero: Hero) -> int:
        return super().slots_earned(hero) + (hero.level // 2 if hero.race in self.quick_learners else 0)
