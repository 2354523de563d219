"""Fail and casting in SpliceHack (spell.c, percent_success and spelleffects)."""

from planner.character.scales import BASIC
from planner.rules.failure import FailureRules
from planner.rules.games.shared.magic import BloodMagic
from planner.rules.hero import Hero


class Failure(FailureRules):
    knight_school = "clerical"


class Casting(BloodMagic):
    notes = ("Wild magic turns a cast into a random spell 1/2, 2/3 or 3/4 of the time, from Basic to Expert.",)

    def uses_blood_magic(self, hero: Hero) -> bool:
        return hero.rank("blood magic") >= BASIC
