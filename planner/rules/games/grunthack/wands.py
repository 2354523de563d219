"""Sleep and light in GruntHack."""

from planner.rules.sleep import SleepRules


class Sleep(SleepRules):
    notes = (
        *SleepRules.notes,
        "Monsters cast sleep too. No monster reflects by nature, not even a silver dragon.",
    )
