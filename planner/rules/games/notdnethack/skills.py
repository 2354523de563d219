"""Skill slots and practice in notdNetHack (weapon.c, slots_required)."""

from planner.rules.games.dnethack import skills as dnethack


class Skills(dnethack.Skills):
    quick_learners = (*dnethack.Skills.quick_learners, "silverknight")
