"""The `ward` question: whether MC stops the effect of a touch that has hit."""

from planner.query.questions.base import Answer, Question, outcomes_answer
from planner.rules.chance import either
from planner.rules.hero import Hero


class WardQuestion(Question, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        stops = either(hero.rules.blows.ward_chance(hero.mc), True, False)
        return outcomes_answer(stops, lambda stopped: {"stopped": stopped})
