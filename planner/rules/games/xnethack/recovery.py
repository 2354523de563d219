"""Pw regeneration in xNetHack (allmain.c, regen_pw)."""

from planner.character.build import Burden
from planner.rules.chance import either
from planner.rules.games.nethack_5_0 import recovery as nethack_5_0
from planner.rules.hero import Hero
from planner.rules.recovery import Regeneration


class Recovery(nethack_5_0.Recovery):
    def pw(self, hero: Hero) -> Regeneration:
        if hero.burden_reaches(Burden.STRESSED):
            return Regeneration(0)
        rate = 9 * hero.level + 9 * hero.attribute("wis") + (100 if hero.role == "Wizard" else 0)
        sure, spare = divmod(rate + (300 if "energy regeneration" in hero.properties else 0), 300)
        return Regeneration(1, either(spare / 300, sure + 1, sure))
