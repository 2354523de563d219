"""Volleys in Fourk (dothrow.c, throw_obj)."""

from planner.character.scales import EXPERT
from planner.rules.games.nethack_3_4 import volleys as nethack_3_4
from planner.rules.multishot import Shot
from planner.rules.working import RolledTally


class Multishot(nethack_3_4.Multishot):
    race_skills = {"gnome": ("crossbow",)}

    def fire(self, shot: Shot, shots: RolledTally) -> None:
        if reason := self.why_single(shot):
            shots.remark(reason)
        else:
            self.bonuses(shot, shots)
        self.weak_crossbow_roll(shot, shots)
        hero = shot.hero
        if shot.launched and shot.skill == "sling" and hero.held(hero.build.alternate).weapon.skill == "sling":
            shots.change("a second sling doubles it", lambda count: 2 * count)
        self.roll(shot, shots)

    def skill_bonus(self, shot: Shot, shots: RolledTally, *, clumsy: bool) -> None:
        if shot.hero.rank(shot.skill) > EXPERT:
            shots.remark("the game gives a Master no bonus for skill")
        else:
            super().skill_bonus(shot, shots, clumsy=clumsy)

    def further_bonuses(self, shot: Shot, shots: RolledTally) -> None:
        if shot.missile.material.name == "silver":
            shots.change("a silver missile takes off 2", lambda count: max(count - 2, 1))
