"""Spells at a monster in NetHack 3.4.3 (zap.c, spell_damage_bonus and bhitm; explode.c, explode)."""

from planner.catalog.records import Spell
from planner.rules.affects import AffectRules
from planner.rules.damage import DICE, DamageRules
from planner.rules.hero import Hero
from planner.rules.rolls import Roll, rolled
from planner.rules.strike import CastAt


class Damage(DamageRules):
    resisted_blast_rounds_up = False

    def bonus(self, hero: Hero, spell: Spell) -> int:
        return min(super().bonus(hero, spell), 2)

    def after_penalty(self, before: Roll, after: Roll) -> Roll:
        """There is no minimum, so a dull caster's beam can heal."""
        return after

    def drained_dice(self, cast: CastAt) -> Roll:
        return rolled(DICE, 1, 8)


class Affects(AffectRules):
    keep_form_traits: tuple[str, ...] = ()
    keep_form: tuple[str, ...] = ()
