"""The protection spell and a monster's rounds in NetHack 4 (spell.c, cast_protection; monmove.c, set_apparxy)."""

from planner.rules.protection import ProtectionRules
from planner.rules.rounds import RoundRules


class Protection(ProtectionRules):
    """As in NetHack 3.6, and not as in 3.4.3."""


class Rounds(RoundRules):
    displacement_fools = False
