"""Skill slots and practice in SpliceHack."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further = ("blood magic", "wild magic")
    cheap_skills = (*SkillRules.cheap_skills, *further)
