"""Spells at a monster in both Fourk and FIQHack, whose turn undead does no damage (zap.c, bhitm)."""

from planner.rules.affects import only_if, unless_resisted
from planner.rules.games.nethack_3_4 import strikes as nethack_3_4
from planner.rules.strike import Affect, CastAt, Strike


class Damage(nethack_3_4.Damage):
    def turn_undead(self, cast: CastAt) -> Strike | None:
        return None


class Affects(nethack_3_4.Affects):
    def affect_of(self, cast: CastAt) -> Affect | None:
        if cast.name == "turn undead":
            return only_if("undead" in cast.traits, unless_resisted(cast, "is stunned and flees"))
        return super().affect_of(cast)
