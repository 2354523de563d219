"""Sleep and light in GruntHack (zap.c, weffects; mhitm.c, sleep_monst)."""

from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    notes = (
        *SleepRules.notes,
        "Monsters cast sleep too. No monster reflects by nature, not even a silver dragon.",
    )
