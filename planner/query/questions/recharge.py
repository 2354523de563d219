"""The `recharge` question: what charging a spellbook may do."""

from planner.catalog.item import BUC
from planner.catalog.names import choose
from planner.character.plan import Book
from planner.query.questions.base import Answer, QuestionOfBook, outcomes_answer
from planner.rules.hero import Hero


class RechargeQuestion(QuestionOfBook, frozen=True, kw_only=True):
    buc: str = "uncursed"

    def answer(self, hero: Hero) -> Answer:
        def describe(book: Book | None) -> Answer:
            return (
                {"destroyed": False, "charges": book.charges, "recharges": book.recharges}
                if book
                else {"destroyed": True}
            )

        buc = choose("buc", "B/U/C", self.buc, BUC)
        return outcomes_answer(hero.rules.books.recharge(self.chosen(hero), self.checked_book(hero), buc), describe)
