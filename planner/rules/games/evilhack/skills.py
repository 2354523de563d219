"""Skill slots and practice in EvilHack (weapon.c, use_skill and slots_required)."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further = ("shield",)
    cheap_skills = (*SkillRules.cheap_skills, "shield", "thievery")
