"""Skill slots and practice in notnotdNetHack."""

from planner.rules.games.dnethack import skills as dnethack


class Skills(dnethack.Skills):
    quick_learners = (*dnethack.Skills.quick_learners, "parasitized android")
