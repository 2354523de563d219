"""What spells do in Fourk (spell.c, spelleffects)."""

from planner.rules.effects import Dice, at_any_skill
from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    durations = nethack_3_4.Effects.durations | {"invisibility": at_any_skill(Dice(1, 400, 399))}
    lines = {
        "turn undead": "A beam that stuns and scares the undead, but does them no damage.",
        "identify": "Identifies 1, 2, 3, 4 or all of your items, each as likely as the others.",
    }
    by_skill = nethack_3_4.Effects.by_skill | {"cause fear": "From Skilled it has the blessed effect."}
