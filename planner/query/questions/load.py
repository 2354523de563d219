"""The `load` question: how much the hero can carry, and the burden of a weight."""

from planner.catalog.errors import check_range
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero

MAX_WEIGHT = 1_000_000


class LoadQuestion(Question, frozen=True, kw_only=True):
    weight: int

    def answer(self, hero: Hero) -> Answer:
        check_range("weight", self.weight, 0, MAX_WEIGHT)
        return {"capacity": hero.rules.load.capacity(hero), "burden": hero.rules.load.burden(hero, self.weight)}
