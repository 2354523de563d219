"""Spellbooks: reading, the odds by level, recharging and writing."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.plan import MAX_BOOK_FIGURE, Book
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card
from planner.gui.widgets.containers import Split
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.labels import Words
from planner.gui.widgets.layouts import Flow, boxed, column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.switch import Switch
from planner.planning.actions.books import AddBook, ChangeBook, RemoveBook, RemoveBooksOf
from planner.reports import books
from planner.reports.offer import Choice
from planner.reports.prose import Prose

READ, RECHARGE, WRITE = range(3)
_QUESTIONS = {READ: "Read", RECHARGE: "Recharge", WRITE: "Write"}


class BooksPanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._found = Book()  # The book in question while it is not one of the plan's.
        self._copies_for: object = None
        self.owned_only = tick("Owned only", self.control_changed)
        self.title = Words("Chosen book", heavy=True, scale=1.2)
        self.copy = Picker("Which copy", self.control_changed, width=9)
        self.keep = button("I own it", self._keep_or_drop)
        self.buc = Picker(
            "B/U/C of the book",
            partial(self._set, "buc"),
            choices_of(BUC),
            width=6.5,
            tip="Blessed, uncursed or cursed.",
        )
        limits = (0, MAX_BOOK_FIGURE)
        self.figures = {
            "times_read": Number(
                "Times read",
                limits,
                partial(self._set, "times_read"),
                tip="Readings that taught or refreshed the spell.",
            ),
            "charges": Number(
                "Charges", limits, partial(self._set, "charges"), tip="The second figure of (0:3) in the inventory."
            ),
            "recharges": Number(
                "Recharged", limits, partial(self._set, "recharges"), tip="The first figure of (0:3) in the inventory."
            ),
        }
        self._fields = {name: field(number.accessibleName(), number) for name, number in self.figures.items()}
        self.marker = Number("Marker's charges", (0, 127), self.control_changed, sample="127", value=50)
        self._marker = field("Marker's charges", self.marker, None)
        self.question = Switch("Book question", _QUESTIONS, self.control_changed)
        self.prose = ProseView("About the book")
        self.unidentified = ProseView("Books that are not identified")
        self.list = Listing("Spellbooks", document.choose_spell, self._own, self.owned_only)
        detail = column(
            self.title,
            Flow(self.copy, self.buc, self.keep),
            Flow(*self._fields.values()),
            self.question,
            self._marker,
            (Split(self.prose, self.unidentified, (1, 1), stacked=True), 1),
        )
        self.setLayout(column(Card("", Split(self.list, boxed(detail), (14, 11)))))

    def _book(self) -> Book:
        index = self.copy.value
        return replace(self._found, spell=self.document.spell.name) if index is None else self.plan.books[index]

    def _own(self, spell: Spell, owned: bool) -> None:
        self.document.apply(AddBook(Book(spell.name)) if owned else RemoveBooksOf(spell.name))

    def _keep_or_drop(self) -> None:
        index = self.copy.value
        self.document.apply(AddBook(self._book()) if index is None else RemoveBook(index))

    def _set(self, name: str, value: Any) -> None:
        if self.copy.value is None:
            self._found = replace(self._book(), **{name: value})
            self.refresh()
        else:
            self.document.apply(ChangeBook(self.copy.value, name, value))

    def _offer_copies(self, spell: Spell) -> None:
        copies = [index for index, book in enumerate(self.plan.books) if book.spell == spell.name]
        choices = [Choice("your book" + f" {n}" * (len(copies) > 1), index) for n, index in enumerate(copies, 1)]
        same = self._copies_for == (spell.name, copies)
        self._copies_for = (spell.name, copies)
        self.copy.show_choices(
            [*choices, Choice("a found book", None)], self.copy.value if same else [None, *copies][-1]
        )
        self.keep.setText("I own it" if self.copy.value is None else "It is gone")
        self.keep.setAccessibleName(self.keep.text())

    def _answer(self, spell: Spell, book: Book) -> Prose:
        question = self.question.value
        if question == RECHARGE:
            return books.recharge_prose(self.hero, spell, book)
        if question == WRITE:
            return books.writing_prose(self.hero, spell, self.marker.value())
        return books.reading_prose(self.hero, spell, book)

    def refresh(self) -> None:
        spell, rules = self.document.spell, self.hero.rules.books
        table = books.books_table(self.plan, self.hero)
        if self.owned_only.isChecked():
            owned = {book.spell for book in self.plan.books}
            table = table.with_records([each for each in table.records if each.name in owned])
        self.list.show_table(table, spell)
        self.title.say(f"spellbook of {spell.name}")
        self._offer_copies(spell)
        book = self._book()
        self.buc.show_choices(choices_of(BUC), book.buc)
        for name, number in self.figures.items():
            number.show_value(getattr(book, name))
            self._fields[name].setVisible(
                rules.readings_left(Book()) > 1 if name == "times_read" else rules.has_charges
            )
        self.question.show_choices(
            {key: title for key, title in _QUESTIONS.items() if key != RECHARGE or rules.has_charges}
        )
        self._marker.setVisible(self.question.value == WRITE)
        self.prose.show_prose(self._answer(spell, book))
        self.unidentified.show_prose(books.unidentified_prose(self.hero))
