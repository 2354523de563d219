"""The targets of spells in UnNetHack (role.c, role_init)."""

from planner.rules.hero import Hero
from planner.rules.targets import POSTED, THIEVES, LeftOut, Target, TargetRules

_NEMESIS = "he is your nemesis, and no quest leader"


class Targets(TargetRules):
    left_out = (
        *TargetRules.left_out,
        LeftOut(POSTED.why, ("black marketeer", "One-eyed Sam"), POSTED.spells),
        LeftOut(_NEMESIS, THIEVES.monsters, ("finger of death",), ("Tourist",), changes_hp=True),
    )

    def _is_nemesis(self, hero: Hero, target: Target) -> bool:
        return self.nemeses.get(hero.role) == target.monster.name

    def resistances(self, hero: Hero, target: Target) -> tuple[str, ...]:
        resists = target.monster.resists
        return tuple(each for each in resists if each != "death") if self._is_nemesis(hero, target) else resists

    def traits(self, hero: Hero, target: Target) -> tuple[str, ...]:
        traits = super().traits(hero, target)
        return tuple(each for each in traits if each != "leader") if self._is_nemesis(hero, target) else traits
