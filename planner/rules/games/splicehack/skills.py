"""Skill slots and practice in SpliceHack (weapon.c, use_skill and slots_required)."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further = ("blood magic", "wild magic")
    cheap_skills = (*SkillRules.cheap_skills, *further)
