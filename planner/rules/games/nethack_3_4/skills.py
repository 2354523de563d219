"""Skill slots and practice in NetHack 3.4.3 (weapon.c, slots_required)."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    crowning_slots = 0
