"""Volleys in NetHack 5.0 (dothrow.c, throw_obj; mthrowu.c, monmulti)."""

from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.working import RolledTally


class Multishot(MultishotRules):
    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        if shot.launched and shot.launcher.artifact.role == shot.hero.role and not self.clumsiness(shot):
            shots.add(f"{shot.launcher.label}, your own quest artifact", 1)


class MonsterMultishot(MonsterMultishotRules):
    roles = MonsterMultishotRules.roles | {"cave dweller": "Caveman"}
