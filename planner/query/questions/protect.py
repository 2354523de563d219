"""The `protect` question: the AC after each of several casts of protection in a row."""

from planner.catalog.errors import check_range
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero

MAX_CASTS = 1_000


class ProtectQuestion(Question, frozen=True, kw_only=True):
    casts: int = 1

    def answer(self, hero: Hero) -> Answer:
        check_range("casts", self.casts, 1, MAX_CASTS)
        return {"ac": hero.rules.protection.ac_after(hero, self.casts)}
