"""What spells do in UnNetHack (spell.c, spelleffects)."""

from planner.rules.effects import EffectRules
from planner.rules.games.nethack_3_4 import effects as nethack_3_4


class Effects(nethack_3_4.Effects):
    durations = EffectRules.durations
