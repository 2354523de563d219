"""What spells do in SpliceHack (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.effects import (
    EffectRules,
)
from planner.rules.hero import Hero


class Effects(EffectRules):
    lines = {"cure sickness": "Ends food poisoning, illness and sliming, and kills any larvae that you carry."}
    by_skill = (
        EffectRules.by_skill
        | dict.fromkeys(
            ("lightning", "poison blast", "acid stream", "sonicboom", "psystrike"),
            EffectRules.by_skill["fireball"],
        )
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        return 1 / (min(hero.rank("wild magic"), EXPERT) + 1)
