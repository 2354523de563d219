"""The `write` question: what comes of writing a spellbook with a magic marker."""

from planner.catalog.errors import check_range
from planner.query.questions.base import Answer, QuestionOfSpell, outcomes_answer
from planner.rules.hero import Hero

MAX_INK = 1_000


class WriteQuestion(QuestionOfSpell, frozen=True, kw_only=True):
    ink: int
    known: bool = False

    def answer(self, hero: Hero) -> Answer:
        check_range("ink", self.ink, 0, MAX_INK)
        results = hero.rules.books.write(hero, self.chosen(hero), self.ink, known=self.known)
        return outcomes_answer(results, lambda result: {"result": result})
