"""Whether a ray hits (zap.c, zap_hit and spell_hit_bonus)."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.arithmetic import banded, clamp
from planner.rules.hero import Hero
from planner.rules.targets import Target
from planner.rules.working import SILENT, Tally, Working


class Source(StrEnum):
    SPELL = "spell"
    WAND = "wand"


class RayResult(NamedTuple):
    """What happens when a spell's ray crosses a target once."""

    hit: float
    reflected: bool
    resisted: float  # Given a hit. What resisting spares the target depends on the spell.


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

    def shoot(self, hero: Hero, target: Target, spell: Spell, working: Working = SILENT) -> RayResult:
        targets = hero.rules.targets
        return RayResult(
            self.hit_chance(self.spell_to_hit(hero, spell, working), target.monster.ac),
            target.monster.reflects,
            targets.resist_chance(hero, target, targets.spell_attack_level(hero)),
        )

    def wand_to_hit(self, hero: Hero) -> int:
        return 0

    def spell_to_hit(self, hero: Hero, spell: Spell, working: Working = SILENT) -> int:
        by_skill = self.skill_bonuses[min(hero.rank(spell.school), EXPERT)]
        tally = working.tally("The spell's bonus to hit", f"{spell.school} skill", by_skill)
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", dex - 14 if dex > 14 else banded(dex, ((3, -3), (4, -2), (6, -1), (8, 0))))
        self.adjust_to_hit(hero, tally)
        return tally.value

    def adjust_to_hit(self, hero: Hero, tally: Tally) -> None:
        pass

    def hit_chance(self, bonus: int, ac: int) -> float:
        return _hit_chance(ac, bonus, self.hit_base, self.rolled_below_ac)
