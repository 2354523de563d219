"""The `strike` question: what one successful cast does to a monster."""

from planner.catalog.errors import InputError, check_range
from planner.catalog.records import Spell
from planner.query.questions.base import Answer, outcomes_answer
from planner.query.questions.monster_hp import QuestionOfMonster
from planner.rules.chance import Distribution, either
from planner.rules.hero import Hero
from planner.rules.targets import MOST_DISTANCE, USUAL_DISTANCE, Target


class QuestionOfStrike(QuestionOfMonster, frozen=True, kw_only=True):
    spell: str
    distance: int = USUAL_DISTANCE

    def aimed(self, hero: Hero) -> tuple[Spell, Target, list[str]]:
        spell = hero.catalog.spells.require("spell", self.spell)
        check_range("distance", self.distance, 1, MOST_DISTANCE)
        target, warnings = self.target_and_warnings(hero, spell)
        return spell, target._replace(distance=self.distance), warnings


def _describe(lost: int | None) -> Answer:
    return {"killed": True} if lost is None else {"damage": lost, "killed": False}


class StrikeQuestion(QuestionOfStrike, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        spell, target, warnings = self.aimed(hero)
        return self._outcomes(hero, spell, target) | {"warnings": warnings}

    def _outcomes(self, hero: Hero, spell: Spell, target: Target) -> Answer:
        rules = hero.rules
        works = rules.effects.takes_effect(hero, spell)
        if strike := rules.damage.strike(hero, spell, target):
            if strike.fault:
                raise InputError(strike.fault)
            hp = rules.monster_hp.roll(hero, target)
            lost = hp.chances.bind(strike.outcomes) if strike.reads_hp else strike.outcomes()
            return outcomes_answer(Distribution([(0, 1 - works), *((n, p * works) for n, p in lost)]), _describe)
        if affect := rules.affects.affect(hero, spell, target):
            if affect.fault:
                raise InputError(affect.fault)
            return outcomes_answer(either(affect.chance * works, True, False), lambda hit: {"affected": hit})
        raise InputError(f"spell: the planner has no rule for what {spell.name} does to a monster.")
