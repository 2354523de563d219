"""The `kill` question: the chance that a new monster is dead after so many tries at a spell."""

from planner.advice.combat.killing import killed_within
from planner.catalog.errors import InputError, check_range
from planner.query.questions.base import Answer, cannot_cast_warnings
from planner.query.questions.strike import QuestionOfStrike
from planner.rules.hero import Hero
from planner.rules.targets import Immunity

MOST_TRIES = 1_000


class KillQuestion(QuestionOfStrike, frozen=True, kw_only=True):
    tries: int

    def answer(self, hero: Hero) -> Answer:
        spell, target, warnings = self.aimed(hero)
        check_range("tries", self.tries, 0, MOST_TRIES)
        rules = hero.rules
        strike = rules.damage.strike(hero, spell, target)
        if strike is None or strike.immunity == Immunity.HARMLESS:
            raise InputError(f"spell: {spell.name} can do no harm, so it cannot kill.")
        if strike.fault:
            raise InputError(strike.fault)
        if strike.immunity:
            warnings.append(f"The {target.monster.name} takes no harm from {spell.name}.")
        works = rules.casting.success_chance(hero, spell) * rules.effects.takes_effect(hero, spell)
        killed = killed_within(strike, rules.monster_hp.roll(hero, target).chances, works, self.tries)
        return {"p_killed": killed, "warnings": warnings + cannot_cast_warnings(hero, spell)}
