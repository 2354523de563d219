"""Skills in xNetHack (weapon.c, use_skill and slots_required)."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further = ("bare handed combat", "martial arts")
