"""Skills in xNetHack."""

from planner.rules.skills import SkillRules


class Skills(SkillRules):
    further = ("bare handed combat", "martial arts")
