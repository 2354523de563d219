"""Fail and casting in SLASH'EM (spell.c, percent_success and spelleffects)."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog.records import Slot, Spell
from planner.character.scales import EXPERT, SKILLED
from planner.rules.casting import AfterStep, Attempt, CastContext, CastStep, lose_health, refused
from planner.rules.failure import FailureRules
from planner.rules.games.nethack_3_4 import magic as nethack_3_4
from planner.rules.games.slashem_0_0_7.body import GOOD_ROBES
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Failure(FailureRules):
    penalty_limits = (5, 20)

    def suit_penalty(self, hero: Hero, suit: Piece, spell: Spell, tally: Tally) -> None:
        if suit.name not in GOOD_ROBES:
            tally.add(f"{suit.label}: every suit but a caster's robe hinders casting", 5)
        super().suit_penalty(hero, suit, spell, tally)
        if suit.name == "robe of power":
            tally.add(suit.label, -3)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        # A robe is a suit here, so the two never meet.
        return super().traits(hero, piece) if piece.slot == Slot.SHIELD else []


class Casting(nethack_3_4.Casting):
    def payment_steps(self) -> list[CastStep]:
        return [self.amulet, self.work_out_hunger, self.draw_on_health, self.pay_hunger, self.roll]

    def health_rule(self, hero: Hero, spell: Spell) -> str | None:
        if hero.rank(spell.school) < SKILLED:
            can_be_skilled = hero.caps.get(spell.school, 0) >= SKILLED
            return f"Casting from health needs Skilled in {spell.school}." if can_be_skilled else None
        return (
            "The game asks “Continue?”. Yes takes 1 HP and 2 more nutrition for each Pw that you lack, "
            "before the roll for failure."
        )

    def work_out_hunger(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        # The cut applies to detect food too, which can thus feed a starving hero.
        hunger = self.hunger(cast.hero, cast.spell, attempt.cost)
        return replace(attempt, hunger=min(hunger, self.food_available(cast, attempt) - 3))

    def draw_on_health(self, cast: CastContext, attempt: Attempt) -> AfterStep:
        short, rank = attempt.cost - attempt.pw, cast.hero.rank(cast.spell.school)
        if short <= 0:
            return attempt
        if rank < SKILLED:
            return refused(attempt, "you do not have enough Pw")
        attempt = replace(attempt, asked=True)
        if not cast.from_health:
            return refused(attempt, "you do not have enough Pw, and you answer no")
        nutrition = 0 if self.lives_on_pw(cast.hero) else attempt.nutrition
        hunger = min(attempt.hunger + 2 * short, nutrition - 1)
        drawn = replace(attempt, cost=attempt.pw, hunger=hunger, abuses_wisdom=rank < EXPERT)
        return lose_health(drawn, short, "casting from health takes all the HP that you have")
