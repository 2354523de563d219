"""The `reduction` question: the damage reduction of each part of the body."""

from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero


class ReductionQuestion(Question, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        return {"dr": hero.rules.reduction.by_part(hero), "shown": hero.rules.reduction.shown(hero)}
