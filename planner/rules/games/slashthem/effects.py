"""What spells do in SlashTHEM."""

from planner.catalog.records import Spell
from planner.rules.games.slashem_0_0_7 import effects as slashem
from planner.rules.hero import Hero


class Effects(slashem.Effects):
    by_skill = slashem.Effects.by_skill | dict.fromkeys(
        ("shocking sphere", "acid sphere"), slashem.Effects.by_skill["flame sphere"]
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        return 1 / 4 if spell.name == "charm monster" else super().takes_effect(hero, spell)

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        return "With −1 dice the game prints an error and rolls a 1." if super().fault(hero, spell) else None
