"""Skill slots and practice in SLASH'EM."""

from planner.catalog import records as rows
from planner.character.scales import BASIC
from planner.rules.games.nethack_3_4 import skills as nethack_3_4
from planner.rules.hero import Hero


class Skills(nethack_3_4.Skills):
    cheap_skills = (*nethack_3_4.Skills.cheap_skills, "two-weapon combat", "two weapon combat")
    # read.c, doread
    practice_scrolls = {
        "attack": ("create monster",),
        "divination": ("light", "magic mapping"),
        "enchantment": ("confuse monster", "scare monster", "taming", "enchant weapon", "enchant armor"),
        "protection": ("remove curse",),
        "body": ("teleportation",),
        "matter": ("earth",),
    }

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return skill in self.cheap_skills

    def starting_rank(self, hero: Hero, skill: str) -> int:
        # The school of each starting book is free, and the books vary.
        schools = {hero.catalog.spells[name].school for name in hero.profile.start.spells or {}}
        return max(super().starting_rank(hero, skill), BASIC if skill in schools else 0)

    def starting_spells(self, hero: Hero) -> list[str]:
        if hero.role != "Wizard":
            return super().starting_spells(hero)
        # A Wizard draws one from each of four lists, so the four likeliest cannot come together.
        start = hero.profile.start
        sure = [name for name, count in (start.spells or {}).items() if count == start.trials]
        likeliest = super().starting_spells(hero)
        drawn = ["force bolt", "resist poison", "detect monsters", "magic missile", *sure]
        return list(dict.fromkeys([*drawn, *likeliest]))[: max(len(set(drawn)), len(likeliest))]

    def starting_skills(self, hero: Hero, spells: list[str]) -> tuple[rows.Skills, rows.Skills]:
        start, catalog = hero.profile.start, hero.catalog
        schools = [catalog.spells[name].school for name in spells]
        skills = {name: level for name, level in (start.skills or {}).items() if name not in catalog.schools}
        raised = [*schools, *(["protection"] if hero.role == "Priest" and "divination" in schools else [])]
        lifted = {name: cap for name, cap in (start.skill_caps_possible or {}).items() if name in raised}
        return skills | dict.fromkeys(schools, "basic"), lifted
