"""The spellbooks that the character owns. A book is named by its place among the plan's books."""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import MAX_BOOKS, Book, Plan
from planner.planning.actions.base import Action


def _book_in(plan: Plan, index: int) -> Book:
    if not 0 <= index < len(plan.books):
        raise InputError("That book is no longer in the plan.")
    return plan.books[index]


class AddBook(Action, frozen=True):
    book: Book

    def label(self, plan: Plan) -> str:
        return f"add the book of {self.book.spell}"

    def change(self, plan: Plan) -> Plan:
        if len(plan.books) >= MAX_BOOKS:
            raise InputError(f"A plan holds at most {MAX_BOOKS:,} books.")
        return replace(plan, books=(*plan.books, self.book))


class ChangeBook(Action, frozen=True):
    index: int
    field: str
    value: Any

    def label(self, plan: Plan) -> str:
        return f"change the book of {_book_in(plan, self.index).spell}"

    @property
    def overwrites(self) -> Hashable:
        return self.index, self.field

    def change(self, plan: Plan) -> Plan:
        book = replace(_book_in(plan, self.index), **{self.field: self.value})
        return replace(plan, books=(*plan.books[: self.index], book, *plan.books[self.index + 1 :]))


class RemoveBook(Action, frozen=True):
    index: int

    def label(self, plan: Plan) -> str:
        return f"remove the book of {_book_in(plan, self.index).spell}"

    def change(self, plan: Plan) -> Plan:
        _book_in(plan, self.index)
        return replace(plan, books=plan.books[: self.index] + plan.books[self.index + 1 :])


class RemoveBooksOf(Action, frozen=True):
    """Every copy."""

    spell: str

    def label(self, plan: Plan) -> str:
        return f"remove the book of {self.spell}"

    def change(self, plan: Plan) -> Plan:
        return replace(plan, books=tuple(book for book in plan.books if book.spell != self.spell))
