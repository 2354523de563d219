"""Skill slots and practice in both Fourk and FIQHack."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further: tuple[str, ...] = ("wands",)
    cheap_skills = (*SkillRules.cheap_skills, "wands", "shield", "stealth")
