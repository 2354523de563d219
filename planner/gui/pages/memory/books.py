"""Spellbooks: reading, recharging and writing one, and the odds for those that are not identified."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.plan import MAX_BOOK_FIGURE, MAX_STUDY, Book
from planner.gui.dialogs.reference import HeroProse
from planner.gui.document.document import Document
from planner.gui.document.view import Panel
from planner.gui.widgets.cards import Card, CardLayout, across, down
from planner.gui.widgets.data_table import DataTable
from planner.gui.widgets.disclosure import Disclosure
from planner.gui.widgets.inputs import Number, button, tick
from planner.gui.widgets.layouts import Flow, boxed, column, field
from planner.gui.widgets.listing import Listing
from planner.gui.widgets.picker import Picker, choices_of
from planner.gui.widgets.prose_view import ProseView
from planner.gui.widgets.remark import Remark
from planner.planning.actions.books import AddBook, ChangeBook, RemoveBook, RemoveBooksOf
from planner.planning.actions.unidentified import RemoveUnidentifiedBook
from planner.planning.present import most_memory
from planner.reports import books
from planner.reports.offer import Choice
from planner.reports.unidentified_books import BookOdds, odds_by_level_prose, odds_words, unidentified_books_table

_FIGURES = {
    "times_read": ("Times read", "Readings that taught or refreshed the spell."),
    "charges": ("Charges", "The second figure of (0:3) in the inventory."),
    "recharges": ("Recharged", "The first figure of (0:3) in the inventory."),
    "study": ("Long study", "The count that you type before reading it. The schedule counts it too."),
}
_USUAL_MARKER = 50


class BooksPanel(Panel):
    follows_spell = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._found = Book()  # The book in question while it is not one of the plan's.
        self._copies_for: object = None
        self.owned_only = tick("Owned only", self.control_changed)
        self.list = Listing("Spellbooks", document.choose_spell, self._own, self.owned_only)
        every_book, book, unidentified = Card("", (self.list, 1)), self._book_card(), self._unidentified_card()
        cards = CardLayout(
            across((down(every_book, (unidentified, 0)), 13), (book, 8)),
            wide=across((every_book, 3), (book, 2), (unidentified, 2)),
            narrow=down(every_book, book, unidentified),
        )
        self.setLayout(column(cards))

    def _book_card(self) -> Card:
        self.copy = Picker("Which copy", self.control_changed, width=7.5)
        self.keep = button("Add to my books", self._keep_or_drop)
        self.buc = Picker("B/U/C of the book", partial(self._set, "buc"), choices_of(BUC), width=6.5)
        self.figures = {
            key: Number(name, (0, MAX_STUDY if key == "study" else MAX_BOOK_FIGURE), partial(self._set, key), tip=tip)
            for key, (name, tip) in _FIGURES.items()
        }
        self._fields = {key: field(number.accessibleName(), number) for key, number in self.figures.items()}
        self.marker = Number("Marker's charges", (0, 127), self.control_changed, sample="127", value=_USUAL_MARKER)
        self.reading = ProseView("About the book", whole=True)
        self.recharging, self.writing = ProseView("Recharging", whole=True), ProseView("Writing", whole=True)
        writing = boxed(column(field("Marker's charges", self.marker, None), self.writing))
        self._recharge_fold = Disclosure("Recharging it", lambda: self.recharging)
        self._write_fold = Disclosure("Writing it", lambda: writing)
        self.starters = ProseView("Who starts with the spell", whole=True)
        self._starters_fold = Disclosure("Who starts with it", lambda: self.starters)
        self._folds = (self._recharge_fold, self._write_fold, self._starters_fold)
        for fold in self._folds:
            fold.toggle.toggled.connect(self.control_changed)
        controls = Flow(self.copy, self.buc, *self._fields.values(), self.keep)
        self.card = Card("Book", controls, self.reading, column(*self._folds, spacing=0.1), None, scrolls=True)
        return self.card

    def _unidentified_card(self) -> Card:
        self.odds = Remark("The odds for an unidentified book")
        self.unidentified = DataTable(
            "Your unidentified books", sortable=False, whole=True, on_press=self._remove_unknown
        )
        self._by_level = Disclosure(
            "The odds by level", lambda: HeroProse(self.document, "Odds by level", odds_by_level_prose, whole=True)
        )
        return Card("Unidentified books", self.odds, self.unidentified, self._by_level, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for fold in (*self._folds, self._by_level):
            fold.open_if_roomy(self)

    def _book(self) -> Book:
        index = self.copy.value
        return replace(self._found, spell=self.document.spell.name) if index is None else self.plan.books[index]

    def _own(self, spell: Spell, owned: bool) -> None:
        self.document.apply(AddBook(Book(spell.name)) if owned else RemoveBooksOf(spell.name))

    def _keep_or_drop(self) -> None:
        index = self.copy.value
        self.document.apply(AddBook(self._book()) if index is None else RemoveBook(index))

    def _remove_unknown(self, index: int) -> None:
        self.document.apply(RemoveUnidentifiedBook(index))

    def _set(self, name: str, value: Any) -> None:
        if self.copy.value is None:
            self._found = replace(self._book(), **{name: value})
            self.refresh()
        else:
            self.document.apply(ChangeBook(self.copy.value, name, value))

    def _offer_copies(self, spell: Spell) -> None:
        copies = [index for index, book in enumerate(self.plan.books) if book.spell == spell.name]
        choices = [Choice(f"your book {n}" if copies[1:] else "your book", index) for n, index in enumerate(copies, 1)]
        chosen = self.copy.value if self._copies_for == (spell.name, copies) else [None, *copies][-1]
        self._copies_for = (spell.name, copies)
        self.copy.show_choices([*choices, Choice("a found book", None)], chosen)
        self.keep.setText("Add to my books" if self.copy.value is None else "Remove book")
        self.keep.setAccessibleName(self.keep.text())

    def reset_controls(self) -> None:
        self._found, self._copies_for = Book(), None
        self.owned_only.setChecked(False)
        self.marker.show_value(_USUAL_MARKER)

    def _show_book(self, spell: Spell) -> None:
        hero, rules = self.hero, self.hero.rules.books
        self.card.set_title(f"Spellbook of {spell.name}")
        self._offer_copies(spell)
        book = self._book()
        self.buc.show_choices(choices_of(BUC), book.buc)
        applies = {"times_read": rules.readings_left(Book()) > 1, "study": rules.has_long_study}
        for key, number in self.figures.items():
            number.show_value(getattr(book, key))
            self._fields[key].setVisible(applies.get(key, rules.has_charges))
        self.reading.show_prose(books.reading_prose(hero, spell, book, most_memory(self.plan, hero, spell)))
        self._recharge_fold.setVisible(rules.has_charges)
        if rules.has_charges and self._recharge_fold.is_open:
            self.recharging.show_prose(books.recharge_prose(hero, spell, book))
        if self._write_fold.is_open:
            self.writing.show_prose(books.writing_prose(hero, spell, self.marker.value()))
        if self._starters_fold.is_open:
            self.starters.show_prose(books.starters_prose(hero, spell))

    def refresh(self) -> None:
        plan, spell, odds = self.plan, self.document.spell, BookOdds(self.hero)
        table = books.books_table(plan, self.hero)
        if self.owned_only.isChecked():
            owned = {book.spell for book in plan.books}
            table = table.with_records([each for each in table.records if each.name in owned])
        self.list.show_table(table, spell)
        self._show_book(spell)
        self.odds.show_text(odds_words(odds))
        self.unidentified.show_table(unidentified_books_table(plan, odds))
        self.unidentified.setVisible(bool(plan.unidentified_books))
