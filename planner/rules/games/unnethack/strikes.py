"""Spells at a monster, and its HP, in UnNetHack (explode.c, explode; dog.c, tamedog; makemon.c, newmonhp)."""

from planner.rules.affects import AffectRules
from planner.rules.damage import DamageRules
from planner.rules.games.shared.monster_hp import DiceBySize
from planner.rules.monster_hp import MonsterHpRules, golems
from planner.rules.strike import CastAt


class Damage(DamageRules):
    def is_immune_to_blast(self, cast: CastAt) -> bool:
        return "vegetation" in cast.traits or super().is_immune_to_blast(cast)


class Affects(AffectRules):
    untameable = (*AffectRules.untameable, "ice golem", "crystal ice golem")
    keep_form = (*AffectRules.keep_form, "weeping archangel")


class MonsterHp(DiceBySize):
    golem_hp = MonsterHpRules.golem_hp | golems(wax=20, ice=130, crystal_ice=160)
