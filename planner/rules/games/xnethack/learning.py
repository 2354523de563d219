"""Spell memory and books in xNetHack (spell.c, study_book, learn and cursed_book)."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.rules.books import ReadOutcome, Study
from planner.rules.games.nethack_5_0 import learning as nethack_5_0
from planner.rules.hero import Hero
from planner.rules.memory import MemoryRules
from planner.rules.working import Tally


class Memory(MemoryRules):
    notes = ("The spell menu shows the exact turns that are left.",)

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        return None


class Books(nethack_5_0.Books):
    failure_leaves_you = "confused"
    mishaps = (
        "you are teleported (1 time in 4 a book that is not cursed loses its blessing or becomes cursed instead)",
        "monsters are aggravated",
        "you are blind for 10 to 39 turns",
        "the book bites for 3 to 7 HP",
        "you are paralysed for 16 to 31 turns, unless you have free action",
        *nethack_5_0.Books.mishaps[5:],
    )
    notes = (
        *nethack_5_0.Books.notes,
        "A “dusty” book makes you sneeze and lose the action 1 time in 5.",
    )

    def rolls_for(self, study: Study) -> bool:
        return True

    def adjust_ability(self, study: Study, tally: Tally) -> None:
        tally.add(f"a {study.book.buc} book", {"blessed": 10, "cursed": -10}.get(study.book.buc, 0))

    def loss_chance(self, study: Study) -> float:
        return 1.0 if study.book.buc == "cursed" else 1 / 7 if study.spell.level >= 7 else 0.0

    def harms_anyway(self, book: Book) -> bool:
        return book.buc == "cursed"

    def delay(self, spell: Spell) -> int:
        return spell.delay

    def finish(self, study: Study, delay: int) -> ReadOutcome:
        return replace(super().finish(study, delay), destroyed=study.book.buc == "cursed")

    def readings_left(self, book: Book) -> int:
        left = super().readings_left(book)
        return min(left, 1) if book.buc == "cursed" else left
