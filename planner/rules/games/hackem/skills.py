"""Skill slots and practice in Hack'EM (weapon.c, use_skill and slots_required)."""

from planner.catalog.records import Spell
from planner.rules.games.evilhack import skills as evilhack


class Skills(evilhack.Skills):
    practice = (0, 100, 200, 400, 800, 1600)

    def practice_per_cast(self, spell: Spell, rank: int) -> int:
        return 2 * spell.level
