"""Spells at a monster, and its HP, in SpliceHack (zap.c, zhitm; explode.c, explode; makemon.c, golemhp)."""

from planner.rules.affects import AffectRules
from planner.rules.damage import DamageRules
from planner.rules.games.shared.monster_hp import NeverTheLowestRoll
from planner.rules.monster_hp import MonsterHpRules, golems
from planner.rules.strike import CastAt

_NEW_RAYS = ("lightning", "poison blast", "acid stream", "sonicboom", "psystrike")


class Damage(DamageRules):
    rays = (*DamageRules.rays, *_NEW_RAYS)
    exploding = (*DamageRules.exploding, *_NEW_RAYS)

    def blast_element(self, cast: CastAt) -> str | None:
        """The game really does test acid resistance against exploding sound."""
        return "acid" if cast.name == "sonicboom" else super().blast_element(cast)


class Affects(AffectRules):
    keep_form = (*AffectRules.keep_form, "headless rider")


class MonsterHp(NeverTheLowestRoll):
    golem_hp = (
        MonsterHpRules.golem_hp
        | golems(wax=40, gold=60, clay=70, glass=80, stone=100, silver=100, iron=120)
        | golems(ruby=150, sapphire=180, steel=210, crystal=250)
    )
