"""Fail and casting in NetHack 3.4.3 (spell.c, spelleffects)."""

from msgspec.structs import replace

from planner.rules.casting import AfterStep, Attempt, CastContext, CastingRules, CastStep, lose_health
from planner.rules.chance import die


class OldCasting(CastingRules):
    """The older order of steps, in which the Amulet raises the cost and drains nothing."""

    spell_for_the_weak = None

    def refusal_steps(self) -> list[CastStep]:
        return [
            self.backfire,
            self.refuse_hungry,
            self.refuse_low_strength,
            self.refuse_overtaxed,
            self.refuse_no_free_hand,
        ]

    def amulet(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        sides = self.amulet_die(cast.hero, cast.spell)
        if not sides:
            return attempt
        return die(sides).map(lambda extra: replace(attempt, cost=attempt.cost + extra))


class Casting(OldCasting):
    def become_weak(self, cast: CastContext, attempt: Attempt) -> Attempt:
        if cast.hero.rules.attributes.base(cast.hero, "str") > 3:
            return attempt
        return lose_health(attempt, 6, "this cast makes you Weak, and at base Str 3 that takes 6 HP")
