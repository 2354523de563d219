"""What spells do in xNetHack (spell.c, spelleffects)."""

from planner.rules.effects import Dice, at_any_skill
from planner.rules.games.nethack_5_0 import effects as nethack_5_0

_ADVANCED = (
    "From Skilled you may cast it as 2 to 9 small explosions around a spot that you choose. "
    "The plain form then gives back up to half of the cost."
)


class Effects(nethack_5_0.Effects):
    durations = nethack_5_0.Effects.durations | {"invisibility": at_any_skill(Dice(1, 200, 400))}
    lines = nethack_5_0.Effects.lines | {
        "create monster": "Makes one random monster.",
        "dig": "Tunnels through walls and rock, or makes a hole in the floor. An iron door stops it.",
        "finger of death": "A ray that kills. Demons, angels, the non-living and the magic resistant are immune.",
        "magic missile": "A ray of missiles. Monsters with magic resistance take half damage.",
        "restore ability": "Restores a lowered attribute, and cures wounded legs, blindness, deafness "
        "and hallucination.",
    }
    by_skill = nethack_5_0.Effects.by_skill | {"fireball": _ADVANCED, "cone of cold": _ADVANCED}
