"""Volleys in GruntHack (dothrow.c, throw_obj; mthrowu.c, thrwmu)."""

from planner.rules.games.nethack_3_4 import volleys as nethack_3_4
from planner.rules.games.shared.volleys import HeavyCrossbow
from planner.rules.monster_multishot import MonsterShot
from planner.rules.multishot import Shot
from planner.rules.working import RolledTally


class Multishot(HeavyCrossbow, nethack_3_4.Multishot):
    race_skills = {"gnome": ("crossbow",)}

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        self.slow_crossbow(shot, shots)


class MonsterMultishot(nethack_3_4.MonsterMultishot):
    hero_rules = Multishot()

    def kind_bonuses(self, shot: MonsterShot, shots: RolledTally) -> None:
        super().kind_bonuses(shot, shots)
        if shot.skill == "crossbow" and not shot.monster.strong:
            shots.change("it is too weak to draw a crossbow quickly", lambda _: 2 if shot.race == "gnome" else 1)
