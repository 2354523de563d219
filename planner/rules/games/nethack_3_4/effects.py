"""What spells do in NetHack 3.4.3 (spell.c, spelleffects)."""

from planner.rules.effects import Dice, EffectRules


class Effects(EffectRules):
    durations = EffectRules.durations | {"levitation": (Dice(1, 140, 9), Dice(1, 50, 249))}
    by_skill = EffectRules.by_skill | {"healing": "", "clairvoyance": "", "identify": ""}
