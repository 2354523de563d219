"""Pw and HP regeneration in SlashTHEM."""

from msgspec.structs import replace

from planner.rules.games.slashem_0_0_7 import recovery as slashem
from planner.rules.hero import Hero
from planner.rules.recovery import Regeneration


class Recovery(slashem.Recovery):
    def pw(self, hero: Hero) -> Regeneration:
        if hero.race != "incantifier":
            return super().pw(hero)
        if "energy regeneration" not in hero.properties:
            return Regeneration(0, caveat="an incantifier must feed on magic")
        return replace(super().pw(hero), caveat="hunger takes 1 Pw back every tenth turn")
