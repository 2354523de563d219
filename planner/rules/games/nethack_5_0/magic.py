"""Fail and casting in NetHack 5.0 (spell.c, percent_success, rejectcasting, spelleffects and spelleffects_check)."""

from planner.catalog.records import Spell
from planner.rules.casting import CastingRules
from planner.rules.failure import FailureRules
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Failure(FailureRules):
    knight_school = "clerical"
    metal_exempt = ()

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.wielded.name == "quarterstaff":
            tally.add(f"wielded {hero.wielded.label}", -3)


class Casting(CastingRules):
    backfire_drains = True
