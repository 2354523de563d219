"""The `grow` question: the max Pw or HP that the next level brings."""

from planner.catalog.errors import InputError
from planner.catalog.names import choose
from planner.character.build import MAX_LEVEL
from planner.query.questions.base import Answer, Question, outcomes_answer
from planner.rules.growth import Maximum
from planner.rules.hero import Hero


class GrowQuestion(Question, frozen=True, kw_only=True):
    of: str

    def answer(self, hero: Hero) -> Answer:
        maximum = Maximum(choose("of", "maximum", self.of, tuple(Maximum)))
        if hero.level == MAX_LEVEL:
            raise InputError(f"level: there is no level after {MAX_LEVEL}.")
        return outcomes_answer(hero.rules.growth.gain(hero, maximum), lambda gained: {"gained": gained})
