"""Fail and casting in several unrelated games (spell.c, percent_success and spelleffects)."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.rules.casting import AfterStep, Attempt, CastContext, CastingRules, CastResult, lose_health
from planner.rules.failure import FailureRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_SCHOOL_OF_STAFF = {"war": "attack", "holiness": "clerical"}


class SchoolStaves(FailureRules):
    """A wielded staff of the spell's school adds 50 to Success."""

    def staff_aids(self, staff: Piece, spell: Spell) -> bool:
        named = staff.name.removeprefix("staff of ")
        return spell.school in (staff.weapon.aids, _SCHOOL_OF_STAFF.get(named, named))

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        if hero.wielded.weapon.name and self.staff_aids(hero.wielded, spell):
            tally.add(f"wielded {hero.wielded.label}", 50)


class BloodMagic(CastingRules):
    """A blood mage is never short of Pw: a success takes what is missing from HP."""

    def uses_blood_magic(self, hero: Hero) -> bool:
        raise NotImplementedError

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if not self.uses_blood_magic(hero):
            return super().health_rule(hero, spell)
        return (
            f"With blood magic, a success takes {self._blood_rate(spell)} HP for each Pw that you lack, unasked. "
            "A failure takes no HP, but can leave Pw below 0."
        )

    def _blood_rate(self, spell: Spell) -> int:
        return 4 if spell.name in ("healing", "extra healing") else 1

    def refuse_low_pw(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        return attempt if self.uses_blood_magic(cast.hero) else super().refuse_low_pw(cast, attempt)

    def succeed(self, cast: CastContext, attempt: Attempt) -> Attempt:
        if attempt.pw >= attempt.cost:
            return super().succeed(cast, attempt)
        blood = (attempt.cost - attempt.pw) * self._blood_rate(cast.spell)
        return lose_health(
            replace(attempt, result=CastResult.CAST, pw=0), blood, "blood magic takes all the HP that you have"
        )
