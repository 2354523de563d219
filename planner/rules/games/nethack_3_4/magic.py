"""Fail and casting in NetHack 3.4.3."""

from msgspec.structs import replace

from planner.rules.casting import Attempt, Cast, CastingRules, Next, Step, lose_health
from planner.rules.chance import die


class OldCasting(CastingRules):
    """The older order of steps, in which the Amulet raises the cost and drains nothing."""

    spell_for_the_weak = None

    def gates(self) -> list[Step]:
        return [self.backfire, self.refuse_hungry, self.refuse_feeble, self.refuse_tied]

    def amulet(self, cast: Cast, attempt: Attempt) -> Next:
        sides = self.amulet_die(cast.hero, cast.spell)
        if not sides:
            return attempt
        return die(sides).map(lambda extra: replace(attempt, cost=attempt.cost + extra))


class Casting(OldCasting):
    def become_weak(self, cast: Cast, attempt: Attempt) -> Attempt:
        if cast.hero.rules.attributes.base(cast.hero, "str") > 3:
            return attempt
        return lose_health(attempt, 6, "becoming Weak at base Str 3")
