"""Skill slots and practice in notdNetHack."""

from planner.rules.games.dnethack import skills as dnethack


class Skills(dnethack.Skills):
    quick_learners = (*dnethack.Skills.quick_learners, "silverknight")
