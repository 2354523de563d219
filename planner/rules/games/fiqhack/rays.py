"""The targets of spells in FIQHack (zap.c, resist)."""

from planner.catalog.records import Spell
from planner.rules.hero import Hero
from planner.rules.targets import PESTILENCE, POSTED, TAIL, THIEVES, Target, TargetRules


class Targets(TargetRules):
    left_out = (TAIL, PESTILENCE, POSTED, THIEVES)

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        is_elemental = spell is not None and spell.name in ("fireball", "cone of cold")
        if is_elemental and target.monster.name == "priest" and target.level >= 20:
            return "from level 20 it resists fire in part"
        return super().not_exact(hero, target, spell)
