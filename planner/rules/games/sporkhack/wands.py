"""Sleep and light in SporkHack (zap.c, weffects and zapnodir; mhitm.c, sleep_monst; read.c, litroom)."""

from planner.rules.games.nethack_3_4 import wands as nethack_3_4
from planner.rules.games.shared.wands import PARTIAL_RESISTANCE
from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    notes = (*SleepRules.notes, PARTIAL_RESISTANCE)


class Light(nethack_3_4.Light):
    notes = (
        "Light blinds. Each awake monster with a clear line to you, at any distance, is blinded 1 time in 4, "
        "for d20 turns. That angers a peaceful one and abuses a pet.",
    )
