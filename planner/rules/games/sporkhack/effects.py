"""What spells do in SporkHack."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.games.nethack_3_4 import effects as nethack_3_4
from planner.rules.hero import Hero


class Effects(nethack_3_4.Effects):
    by_skill = nethack_3_4.Effects.by_skill | {
        "obtain food": "From Basic it also makes a food ration; from Skilled it warns of one dangerous meal.",
        "magic missile": "It has XL / 4 + 1 dice, or XL / 3 + 1 at Expert.",
    }

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "magic missile":
            return hero.level // (3 if hero.rank(spell.school) >= EXPERT else 4) + 1
        return super().ray_dice(hero, spell)
