"""Fail and casting in SlashTHEM (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.rules.games.slashem_0_0_7 import magic as slashem
from planner.rules.hero import Hero


class Casting(slashem.Casting):
    def confusion_spoils(self, hero: Hero, spell: Spell) -> bool:
        return spell.name != "cure confusion" and super().confusion_spoils(hero, spell)

    def lives_on_pw(self, hero: Hero) -> bool:
        return hero.race == "incantifier"
