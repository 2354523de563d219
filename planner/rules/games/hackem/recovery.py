"""Pw and HP regeneration in Hack'EM."""

from planner.rules.games.evilhack import recovery as evilhack
from planner.rules.hero import Hero
from planner.rules.recovery import Regeneration


class Recovery(evilhack.Recovery):
    def pw(self, hero: Hero) -> Regeneration:
        if hero.role == "Necromancer":
            return Regeneration(0, caveat="a Necromancer gains Pw only from the spirits of the slain")
        return super().pw(hero)
