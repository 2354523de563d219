"""Volleys in SpliceHack (dothrow.c, throw_obj; mthrowu.c, monmulti)."""

from planner.rules.games.shared.volleys import LONGBOW
from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot
from planner.rules.working import RolledTally


class Multishot(MultishotRules):
    role_skills = MultishotRules.role_skills | {"Cartomancer": ("shuriken",)}

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        shots.add(LONGBOW, shot.launched and shot.launcher.artifact.name == LONGBOW)
        self.rate_of_fire(shot, shots)
        self.firing_mode(shot.mode, shots)
        self.cut_to_stack(shot, shots)
        shots.at_least_one()

    def burst(self, shots: int) -> int:
        return shots


class MonsterMultishot(MonsterMultishotRules):
    many_handed = {"Hound Archon": 3, "hecatoncheire": 100}
    roles = MonsterMultishotRules.roles | {"cave dweller": "Caveman", "cartomancer": "Monk"}
    own_pairs = {"drow": ("dark elven arrow", "dark elven bow"), "marrashi": ("arrow", "footbow")}

    def after_roll(self, shot: MonsterShot, shots: RolledTally) -> None:
        shots.add(f"the {shot.launcher.name}'s rate of fire", shot.launcher.weapon.rate_of_fire or 0)
