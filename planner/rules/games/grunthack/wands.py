"""Sleep and light in GruntHack."""

from planner.rules.sleep import Immunity, Ray, SleepRules
from planner.rules.targets import Target


class Sleep(SleepRules):
    notes = (
        *SleepRules.notes,
        "Monsters cast sleep too. No monster reflects by nature, not even a silver dragon.",
    )

    def immunity(self, ray: Ray, target: Target) -> Immunity | None:
        return Immunity.IMMUNE if target.race == "elf" else super().immunity(ray, target)
