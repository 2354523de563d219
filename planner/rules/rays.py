"""Whether a ray hits (zap.c, zap_hit and spell_hit_bonus)."""

from enum import StrEnum
from functools import lru_cache

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.arithmetic import banded, clamp
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Tally, Working


class Source(StrEnum):
    SPELL = "spell"
    WAND = "wand"


@lru_cache(maxsize=4096)
def _hit_chance(ac: int, bonus: int, base: int, rolled_below_ac: int) -> float:
    """The ray hits if base − d19 < AC + bonus. One time in 20 the test is d10 < AC + bonus instead."""
    rolled = [ac] if ac >= rolled_below_ac else range(ac, rolled_below_ac)
    ordinary = sum(clamp(19 - base + each + bonus, 0, 19) for each in rolled) / len(rolled)
    return (ordinary + clamp(ac + bonus - 1, 0, 10) / 10) / 20


class RayRules:
    skill_bonuses = (-4, 0, 2, 3)  # To hit, from Unskilled to Expert.
    hit_base = 3
    rolled_below_ac = 0  # An AC better than this counts as a roll between the two.

    def wand_to_hit(self, hero: Hero) -> int:
        return 0

    def spell_to_hit(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        tally = working.tally("The spell's bonus to hit", *self.skill_to_hit(hero, spell))
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", dex - 14 if dex > 14 else banded(dex, ((3, -3), (4, -2), (6, -1), (8, 0))))
        self.adjust_to_hit(hero, tally)
        return tally.value

    def skill_to_hit(self, hero: Hero, spell: Spell) -> tuple[str, int]:
        return f"{spell.school} skill", self.skill_bonuses[min(hero.rank(spell.school), EXPERT)]

    def adjust_to_hit(self, hero: Hero, tally: Tally) -> None:
        pass

    def hit_chance(self, bonus: int, ac: int) -> float:
        return _hit_chance(ac, bonus, self.hit_base, self.rolled_below_ac)
