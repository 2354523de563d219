"""What spells do in SlashTHEM (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.rules.effects import (
    FROM_SKILLED_UP,
    Dice,
    at_any_skill,
)
from planner.rules.games.slashem_0_0_7 import effects as slashem
from planner.rules.hero import Hero
from planner.rules.rolls import Roll


class Effects(slashem.Effects):
    resistances = slashem.Effects.resistances | {"acidshield": "acid resistance"}
    durations = slashem.Effects.durations | {"reflection": at_any_skill(Dice(1, 10, 99))}
    negative_dice = "With −1 dice the game prints an error and rolls a 1."
    lines = {
        "charm monster": "One time in 4, it tames each adjacent monster that does not resist.",
        "detect foot": "Every adjacent hostile monster flees, and you are confused for 10d10 turns.",
        "reflection": "Gives you reflection for a time. A cast while it runs adds only 20 to 29 turns.",
    }
    changing_ranks = slashem.Effects.changing_ranks | dict.fromkeys(("shocking sphere", "acid sphere"), FROM_SKILLED_UP)
    by_skill = slashem.Effects.by_skill | dict.fromkeys(
        ("shocking sphere", "acid sphere"), slashem.Effects.by_skill["flame sphere"]
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        return 1 / 4 if spell.name == "charm monster" else super().takes_effect(hero, spell)

    def healed(self, hero: Hero, spell: Spell) -> Roll:
        return super().healed(hero, spell).plus_dice("XL", 1, hero.level)
