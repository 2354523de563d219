"""What spells do in SporkHack (spell.c, spelleffects)."""

from planner.character.scales import EXPERT, SKILLED
from planner.rules.effects import BASIC, Dice, EffectRules, at_any_skill
from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    durations = nethack_3_4.Effects.durations | {"reflection": at_any_skill(Dice(1, 10, 99))}
    lines = {
        "reflection": "Gives you reflection for a time. A cast while it runs adds only 20 to 29 turns.",
        "repair armor": "Mends one step of each kind of erosion on a random worn piece, damaged or not.",
        "detect foot": "A joke, which only prints a message.",
    }
    changing_ranks = EffectRules.changing_ranks | {"obtain food": (BASIC, SKILLED), "magic missile": (EXPERT,)}
    by_skill = nethack_3_4.Effects.by_skill | {
        "obtain food": "From Basic it also makes a food ration; from Skilled it warns of one dangerous meal.",
        "magic missile": "It has XL / 4 + 1 dice, or XL / 3 + 1 at Expert.",
    }
