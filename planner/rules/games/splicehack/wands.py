"""Sleep and light in SpliceHack (zap.c, weffects and zapnodir; mhitm.c, sleep_monst; read.c, litroom)."""

from planner.rules.games.shared.wands import PARTIAL_RESISTANCE
from planner.rules.light import LightRules
from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    notes = (*SleepRules.notes, PARTIAL_RESISTANCE)


class Light(LightRules):
    notes = (
        "A wand of wonder acts as light 1 time in 32, and as sleep 1 time in 32.",
        "At a furnace, a wand of light and a wand of opening make a wand of enlightenment.",
    )
