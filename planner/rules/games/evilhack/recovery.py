"""Pw and HP regeneration in EvilHack."""

from msgspec.structs import replace

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration


class Recovery(RecoveryRules):
    pw_paces = {"Wizard": 3, "Infidel": 3}

    def pw(self, hero: Hero) -> Regeneration:
        regeneration = super().pw(hero)
        if hero.role == "Druid":
            return replace(regeneration, caveat="twice as long with no mistletoe, and less with 5 or more")
        if hero.role == "Infidel" and hero.carries("The Idol of Moloch"):
            return replace(regeneration, caveat="less with the Idol, by as much as your alignment record allows")
        if hero.race == "drow":
            return replace(regeneration, caveat="twice as long on lit squares")
        return regeneration
