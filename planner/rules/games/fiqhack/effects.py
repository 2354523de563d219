"""What spells do in FIQHack."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.games.nethack_3_4 import effects as nethack_3_4
from planner.rules.hero import Hero


class Effects(nethack_3_4.Effects):
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("identify", "summoning", "cancellation"), "Its effect grows with each rank of skill.")
        | {
            "magic missile": "It has XL / 5, 4, 3 or 2, plus 1, dice from Unskilled to Expert.",
            "protection": "It gives nothing under a suit. It wears off half as fast at Expert.",
            "summon nasty": "From Skilled it can be aimed.",
            "cause fear": "From Skilled it has the blessed effect.",
        }
    )

    def protection_totals(self, hero: Hero) -> list[int] | None:
        return None if hero.suit else super().protection_totals(hero)

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        if spell.name == "magic missile" and spell.school in hero.caps:
            return hero.level // (5 - min(hero.rank(spell.school), EXPERT)) + 1
        return super().ray_dice(hero, spell)
