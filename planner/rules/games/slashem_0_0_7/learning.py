"""Spell memory and books in SLASH'EM (spell.c, study_book and learn; read.c, recharge)."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.rules.books import ReadOutcome, ReadResult, Study
from planner.rules.chance import Distribution, certain, die, uniform
from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.games.slashem_0_0_7.body import technique_level
from planner.rules.hero import Hero
from planner.rules.memory import MemoryGain, Reinforcing


class Memory(nethack_3_4.Memory):
    start = learned = 10_000

    def gains(self, hero: Hero, spell: Spell) -> tuple[MemoryGain, ...]:
        return (MemoryGain(500, 500, 70_000),)

    def reinforcing(self, hero: Hero) -> Reinforcing | None:
        if level := technique_level(hero, "reinforce memory"):
            return Reinforcing(1_000, 10_000, 1_499 * (100 - level) // 100)
        return None


class Books(nethack_3_4.Books):
    has_charges = True
    has_long_study = True
    roles_with_blessed_books: tuple[str, ...] = (
        "Flame Mage",
        "Healer",
        "Ice Mage",
        "Monk",
        "Necromancer",
        "Priest",
        "Wizard",
    )
    fades_at = 31
    refreshes_at = 60_000
    mishaps = (
        *nethack_3_4.Books.mishaps[:2],
        "you are blind for 25 to 74 turns",
        *nethack_3_4.Books.mishaps[3:],
    )
    notes = ("Charges are not readings. A charge makes one reading quick and safe. Every reading wears the book.",)

    def _spend_charge(self, study: Study) -> Study:
        return replace(study, book=replace(study.book, charges=study.book.charges - 1))

    def without_reading(self, study: Study) -> ReadOutcome | None:
        if study.book.charges and self.confused(study.hero):
            return self.unread(self._spend_charge(study), ReadResult.FAILED, "confused: a charge is wasted")
        return None

    def study(self, study: Study, *, too_hard: bool) -> Distribution[ReadOutcome]:
        base = self.delay(study.spell)
        if study.book.charges and study.book.buc != "cursed":
            return certain(self.finish(self._spend_charge(study), 2 * base if too_hard else 2 * base // 3))
        if too_hard or self.confused(study.hero):
            return super().study(study, too_hard=too_hard)
        return certain(self.finish(study, 2 * base))

    def finish(self, study: Study, delay: int) -> ReadOutcome:
        """Long study is wasted unless the reading refreshes. With a charge still left, it counts double."""
        longer = max(study.book.study - 2 - delay, 0)
        reading = super().finish(study, delay + longer)
        if reading.result != ReadResult.REFRESHED:
            return reading
        per_turn, turns_for_practice = (20, 10) if reading.book.charges else (10, 20)
        memory = min(reading.memory + per_turn * longer, 70_000)
        return replace(reading, memory=memory, practice=longer // turns_for_practice)

    def refreshed(self, hero: Hero, memory: int) -> int:
        return memory + 10_000

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        start = hero.profile.start
        is_fixed = (start.spells or {}).get(spell.name) == start.trials
        buc = "blessed" if self.starts_blessed(hero, spell) else "uncursed"
        return Book(spell.name, buc, charges=0 if hero.role == "Necromancer" and is_fixed else 2)

    def recharge(self, spell: Spell, book: Book, buc: str) -> Distribution[Book | None]:
        if buc == "cursed":
            charges = certain(book.charges if book.buc == "blessed" else 0)
        else:
            roll = uniform(11, 15) if spell.direction == "none" else uniform(4, 8)
            charges = (roll.bind(die) if buc == "uncursed" else roll).map(lambda n: max(n, book.charges + 1))
        lost = min(book.recharges**3 / 343, 1)
        kept = [
            (replace(book, charges=count, recharges=book.recharges + more), (1 - lost) * p / 2)
            for count, p in charges
            for more in (0, 1)
        ]
        return Distribution[Book | None]([(None, lost), *kept])
