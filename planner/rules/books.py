"""Reading, recharging and writing spellbooks (spell.c, study_book and learn; write.c, dowrite)."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.rules.arithmetic import clamp
from planner.rules.chance import Distribution, certain, either, uniform
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Tally, Working


class ReadResult(StrEnum):
    LEARNED = "learned"
    REFRESHED = "refreshed"
    KNOWN = "known"
    FAILED = "failed"
    FADED = "faded"
    REFUSED = "refused"


class WriteResult(StrEnum):
    WRITTEN = "written"
    FAILED = "failed"
    DRIED = "dried"
    REFUSED = "refused"


class Study(Struct, frozen=True):
    hero: Hero
    spell: Spell
    book: Book
    memory: int | None  # None where the spell is not in the list.
    reread: bool = False


class ReadOutcome(Struct, frozen=True):
    result: ReadResult
    book: Book  # As it is afterwards.
    memory: int = 0
    delay: int = 0
    destroyed: bool = False
    reason: str = ""
    blank: bool = False
    also: str | None = None  # A related spell that it teaches too.
    too_hard: bool = False  # It failed in the way that brings one of the `mishaps`.
    practice: int = 0  # In the spell's school, from long study.


class BookRules:
    has_charges = False
    has_long_study = False  # A count typed before reading makes it longer, and gives more memory.
    # The `times_read` from which a book goes blank: for a spell in the list, and for a new one.
    fades_at: int | None = 4
    fades_new_at: int | None = 3
    refreshes_at = 2_000  # The most memory at which a book refreshes unasked.
    offers_reread = False
    asks_first_above: int | None = None  # Above this memory the offer comes before any risk.
    teaches_related = False
    roles_with_blessed_books: tuple[str, ...] = ("Healer", "Monk")
    extra_actions = 2
    failure_leaves_you = "helpless"  # For the time that the reading would take.
    wizard_writing_odds = 5
    # A book of level L that is too hard does one of the first L (spell.c, cursed_book).
    mishaps: tuple[str, ...] = (
        "you are teleported",
        "monsters are aggravated",
        "you are blind for 250 to 349 turns",
        "your gold is taken",
        "you are confused for 16 to 22 turns",
        "contact poison takes 3 to 6 Str and up to 10 HP (less if you resist poison, none with gloves)",
        "the book explodes for 7 to 25 HP, unless you have magic resistance",
    )
    notes: tuple[str, ...] = (
        "A “dull” book first puts you to sleep if a d25 roll beats your Wis. These odds leave that out.",
    )

    def read(self, study: Study) -> Distribution[ReadOutcome]:
        if unread := self.without_reading(study):
            return certain(unread)
        too_hard = self.too_hard_chance(study)
        if too_hard in (0, 1):
            return self.study(study, too_hard=bool(too_hard))
        return either(too_hard, True, False).bind(lambda hard: self.study(study, too_hard=hard))

    def unread(self, study: Study, result: ReadResult, reason: str) -> ReadOutcome:
        return ReadOutcome(result, study.book, study.memory or 0, reason=reason)

    def without_reading(self, study: Study) -> ReadOutcome | None:
        """What ends a reading before any time or risk."""
        above = self.asks_first_above
        if above is not None and (study.memory or 0) > above and not study.reread:
            return self.unread(study, ReadResult.KNOWN, "you decline to refresh it")
        return None

    def ability(self, study: Study, working: Working = SILENT) -> int:
        hero = study.hero
        tally = working.tally(
            "You succeed if d20 is at most", f"Int {hero.attribute('int')} + 4", hero.attribute("int") + 4
        )
        tally.add(f"XL {hero.level} / 2", hero.level // 2)
        tally.add(f"a level {study.spell.level} book", -2 * study.spell.level)
        tally.add("lenses", 2 if hero.has("lenses") else 0)
        self.adjust_ability(study, tally)
        return tally.value

    def adjust_ability(self, study: Study, tally: Tally) -> None:
        pass

    def rolls_for(self, study: Study) -> bool:
        """Whether ability is tested at all. If not, a blessed book is easy and a cursed one too hard."""
        return study.book.buc == "uncursed"

    def too_hard_chance(self, study: Study) -> float:
        if self.rolls_for(study):
            return (20 - clamp(self.ability(study), 0, 20)) / 20
        return float(study.book.buc == "cursed")

    def confused(self, hero: Hero) -> bool:
        return hero.has("confused")

    def study(self, study: Study, *, too_hard: bool) -> Distribution[ReadOutcome]:
        if too_hard:
            return self.failure(study, self.loss_chance(study), too_hard=True)
        if self.confused(study.hero):
            return self.failure(study, 1 / 3, too_hard=False)
        return certain(self.finish(study, self.delay(study.spell)))

    def loss_chance(self, study: Study) -> float:
        """For a book that was too hard. At level 7 it may explode before it can crumble."""
        return 3 / 7 if study.spell.level >= 7 else 1 / 3

    def harms_anyway(self, book: Book) -> bool:
        """Whether the book does one of the `mishaps` even when it teaches its spell."""
        return False

    def possible_mishaps(self, study: Study) -> tuple[str, ...]:
        return self.mishaps[: study.spell.level]

    def failure(self, study: Study, loss: float, *, too_hard: bool) -> Distribution[ReadOutcome]:
        reason = "too hard" if too_hard else "confused"
        failed = ReadOutcome(
            ReadResult.FAILED, study.book, study.memory or 0, self.delay(study.spell), reason=reason, too_hard=too_hard
        )
        return either(loss, replace(failed, destroyed=True), failed)

    def delay(self, spell: Spell) -> int:
        return spell.delay * (1, 1, 2, 3, 5, 6, 8)[clamp(spell.level, 1, 7) - 1]

    def finish(self, study: Study, delay: int) -> ReadOutcome:
        """The end of a reading that went well."""
        book, memory = study.book, study.memory
        fades_at = self.fades_new_at if memory is None else self.fades_at
        if fades_at is not None and book.times_read >= fades_at:
            return ReadOutcome(ReadResult.FADED, book, memory or 0, delay, blank=True)
        read = replace(book, times_read=book.times_read + 1)
        if memory is None:
            return ReadOutcome(ReadResult.LEARNED, read, study.hero.rules.memory.learned, delay)
        if memory <= self.refreshes_at or (study.reread and self.offers_reread):
            return ReadOutcome(ReadResult.REFRESHED, read, self.refreshed(study.hero, memory), delay)
        return ReadOutcome(ReadResult.KNOWN, book, memory, delay)

    def also_teaches(self, hero: Hero, spell: Spell) -> str | None:
        return None

    def refreshed(self, hero: Hero, memory: int) -> int:
        return hero.rules.memory.learned

    def refreshed_by(self, hero: Hero, spell: Spell, book: Book | None, memory: int) -> int:
        """As `refreshed`, with what long study of this book adds."""
        if book and book.study and self.has_long_study:
            outcomes = self.read(Study(hero, spell, book, min(memory, self.refreshes_at))).outcomes
            if refreshing := [each.memory for each in outcomes if each.result == ReadResult.REFRESHED]:
                return min(refreshing)
        return self.refreshed(hero, memory)

    def readings_left(self, book: Book) -> int:
        """How many more times it can refresh a spell."""
        return max((self.fades_at or 0) - book.times_read, 0)

    def starting_book(self, hero: Hero, spell: Spell) -> Book | None:
        """The book of a starting spell, at its worst."""
        return Book(spell.name, "blessed" if self.starts_blessed(hero, spell) else "uncursed")

    def starts_blessed(self, hero: Hero, spell: Spell) -> bool:
        """Whether the starting book always is (u_init.c, u_init). A random one only may be."""
        return hero.role in self.roles_with_blessed_books or (hero.role, spell.name) == ("Wizard", "force bolt")

    def recharge(self, spell: Spell, book: Book, buc: str) -> Distribution[Book | None]:
        """The book afterwards, or None where it is destroyed."""
        raise InputError("Spellbooks have no charges in this game, so they cannot be recharged.")

    # Writing

    def write(self, hero: Hero, spell: Spell, ink: int, *, known: bool) -> Distribution[WriteResult]:
        """`known` says that the book's kind is identified."""
        cost = self.ink(hero, spell)
        if ink < cost.span()[0]:
            return certain(WriteResult.REFUSED)
        chance = 0 if spell.unwritable else 1 if known else self.writing_chance(hero, spell)
        written = either(chance, WriteResult.WRITTEN, WriteResult.FAILED)
        return cost.bind(lambda needed: written if needed <= ink else certain(WriteResult.DRIED))

    def ink(self, hero: Hero, spell: Spell) -> Distribution[int]:
        return uniform(*spell.ink)

    def writing_odds(self, hero: Hero, spell: Spell) -> int:
        return self.wizard_writing_odds if hero.role == "Wizard" else 15

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        """For a book that is not identified, given ink enough (rnd.c, rnl)."""
        odds, luck = self.writing_odds(hero, spell), hero.build.luck
        shift = (abs(luck) + 1) // 3
        if shift == 0:
            return 1 / odds
        lucky = (36 + shift) * min(shift + 1, odds) if luck > 0 else 0
        return (1 + lucky) / (odds * (37 + shift))
