"""Spell memory and books in FIQHack (spell.c, learn_spell)."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.rules.books import ReadOutcome, ReadResult, Study
from planner.rules.games.nethack_4 import learning as nethack_4
from planner.rules.hero import Hero


class Memory(nethack_4.Memory):
    start = learned = 60_000
    can_last_for_ever = True
    notes = ("Crowning teaches the role's special spell for ever. Reading its book afterwards undoes that.",)


class Books(nethack_4.Books):
    fades_at = None
    notes = ("Learning a spell from a book uses the book up.",)

    def finish(self, study: Study, delay: int) -> ReadOutcome:
        reading = super().finish(study, delay)
        return replace(reading, destroyed=reading.result != ReadResult.KNOWN)

    def readings_left(self, book: Book) -> int:
        return 0 if book.times_read else 1

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        return None

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        return (hero.level + (20 if hero.role == "Priest" else 0)) / 50
