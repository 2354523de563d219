"""The targets of spells in SLASH'EM (zap.c, resist)."""

from planner.catalog.records import Spell
from planner.rules.games.slashem_0_0_7.terms import DISCHARGE
from planner.rules.hero import Hero
from planner.rules.targets import IN_TEMPLE, TAIL, LeftOut, Target, TargetRules


class Targets(TargetRules):
    left_out = (
        TAIL,
        IN_TEMPLE,
        LeftOut("he gains HP from it", ("Death",), ("finger of death",)),
        LeftOut("one that a god has sent stays untamed", ("Angel",), ("charm monster",)),
    )

    def not_exact(self, hero: Hero, target: Target, spell: Spell | None = None) -> str | None:
        if spell and spell.name == "lightning" and target.monster.name == "flesh golem" and hero.has(DISCHARGE):
            return "the later explosions heal it"
        return super().not_exact(hero, target, spell)
