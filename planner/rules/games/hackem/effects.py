"""What spells do in Hack'EM (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.rules.effects import (
    Dice,
    EffectRules,
    at_any_skill,
)
from planner.rules.games.evilhack import effects as evilhack
from planner.rules.hero import Hero
from planner.rules.rolls import Roll


class Effects(evilhack.Effects):
    durations = evilhack.Effects.durations | {"passwall": at_any_skill(Dice(1, 100, 49))}
    lines = evilhack.Effects.lines | {
        "healing": "Heals some HP, yours or a monster's. It hurts a zombie.",
        "extra healing": "Heals many HP, yours or a monster's. It hurts a zombie.",
        "cause fear": "Each monster in sight flees, unless it resists or is unique.",
        "fire bolt": "A bolt of fire, which is much stronger for a Flame Mage.",
    }
    by_skill = (
        evilhack.Effects.by_skill
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
        | {"sonic boom": evilhack.Effects.asks_to_explode, "lightning": "", "charm monster": ""}
    )

    def healed(self, hero: Hero, spell: Spell) -> Roll:
        return EffectRules.healed(self, hero, spell)
