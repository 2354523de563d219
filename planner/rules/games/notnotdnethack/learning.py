"""Spell memory and books in notnotdNetHack (spell.c, further_study; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.rules.games.dnethack import learning as dnethack
from planner.rules.hero import Hero


class Books(dnethack.Books):
    def studies_further(self, hero: Hero, related: Spell) -> bool:
        return hero.profile.wizardly or hero.has_bound("Paimon")
