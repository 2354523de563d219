"""Sleep and light in Hack'EM (zap.c, zapnodir; read.c, litroom)."""

from planner.rules.games.evilhack import wands as evilhack
from planner.rules.light import LightRules


class Light(evilhack.Light):
    cursed_wand_explodes = LightRules.cursed_wand_explodes
    blast_blinds = "for d20 turns, unless the wand is cursed"
    gremlins = "A gremlin in the lit area takes d5."
    notes = (
        evilhack.Light.notes[0],
        "Zapping or casting blinds nobody; breaking a wand that is not cursed blinds monsters for d20 turns.",
        "A wand of wonder acts as light 1 time in 35, and as sleep 1 time in 35.",
    )
