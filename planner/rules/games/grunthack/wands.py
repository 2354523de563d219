"""Sleep and light in GruntHack."""

from planner.rules.sleep import Ray, SleepRules
from planner.rules.targets import Target


class Sleep(SleepRules):
    notes = (
        *SleepRules.notes,
        "Monsters cast sleep too. No monster reflects by nature, not even a silver dragon.",
    )

    def immunity(self, ray: Ray, target: Target) -> str | None:
        return "immune" if target.race == "elf" else super().immunity(ray, target)
