"""Skill slots and practice in UnNetHack (weapon.c, use_skill and slots_required)."""

from planner.catalog.records import Spell
from planner.character.scales import BASIC
from planner.rules.skills import SkillRules


class Skills(SkillRules):
    practice = (0, 100, 200, 400, 800, 1600)

    def practice_per_cast(self, spell: Spell, rank: int) -> int:
        return spell.level * (4 if rank <= BASIC else 2)
