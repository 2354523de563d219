"""Books, and whatever else gives or takes a spell."""

import re
from string import ascii_letters

from msgspec import Struct
from msgspec.structs import replace

from planner.character.build import MAX_MEMORY
from planner.game_text.screens.seen import Menu
from planner.live.events import Kind
from planner.live.tracking.life import Life
from planner.live.tracking.memory import UNLISTED, Doubt, MemoryChange, Verb, could_be
from planner.live.tracking.signs import PROMPTS, Amnesia, Said, Sign

_BOOK = re.compile(r"\bspellbooks?\b(?: of ([a-z' -]+?)(?= named | \(| \{| \[|$))?", re.IGNORECASE)
_LETTER_RANGE = re.compile(r"([A-Za-z])-([A-Za-z])")
_MOST_A_STEP = 20  # What each extra step of a long study can add (spell.c, learn).
_NEARLY_GONE = (99, 100)


def letters_in(offer: str) -> list[str] | None:
    """The letters of a prompt such as "[a-dk or ?*]". None if it names none."""
    named = offer.partition(" or ")[0] if " or " in offer else ""
    spelled_out = _LETTER_RANGE.sub(lambda run: "".join(map(chr, range(ord(run[1]), ord(run[2]) + 1))), named)
    return [letter for letter in spelled_out if letter in ascii_letters] or None


class ReadingUnderWay(Struct):
    turn: int | None  # Of the prompt.
    letters: list[str] | None  # What was read is one of these. None is anything.
    has_begun: bool = False
    extra_steps: int = 0
    hidden_since: int | None = None  # The turn on which Esc may have hidden its messages.


class Readings(Struct):
    under_way: ReadingUnderWay | None = None
    interrupted: ReadingUnderWay | None = None
    # For a book that the pack still lists as unidentified, the spells that it may have taught since.
    may_have_taught: dict[str, list[str]] = {}
    had_amnesia: bool = False
    last_taught: tuple[int, str] | None = None  # The turn and spell. Some books go on to teach a related one.

    def choose(self, letter: str) -> None:
        if self.under_way and not self.under_way.has_begun:
            self.under_way.letters = [letter]

    def note_inventory(self) -> None:
        if not self.had_amnesia:
            self.may_have_taught = {}

    def skip(self, life: Life) -> None:
        reading = self.under_way
        if reading and reading.hidden_since is None and (reading.has_begun or reading.turn == life.now):
            reading.hidden_since = life.turn

    def hear_other(self, life: Life) -> None:
        """Messages are being shown again. On the turn of the Esc itself, 5.0 still shows the one that was waiting."""
        reading = self.under_way
        if reading and reading.hidden_since is not None and life.turn > reading.hidden_since:
            self.finish(life)

    def hear(self, life: Life, said: Said, slop: int) -> None:
        """`slop` is how many turns the message may lie from the turn shown."""
        reading, sign, spell = self.under_way, said.sign, life.spell_named(said.subject)
        if sign in PROMPTS:
            if not (sign is Sign.READ_PROMPT and reading and reading.turn == life.now and not reading.has_begun):
                self.finish(life)
            if sign is Sign.READ_PROMPT:
                self.under_way = ReadingUnderWay(life.now, letters_in(said.subject))
        elif sign in (Sign.STUDY_STARTS, Sign.STUDY_RESUMES):
            self._begin(life, resumes=sign is Sign.STUDY_RESUMES)
        elif sign is Sign.LONG_STUDY and reading:
            reading.extra_steps = int(said.subject)
        elif sign is Sign.LEARNED and spell:
            self._learn(life, spell, slop, said.text)
        elif sign is Sign.REFRESHED:
            self._refresh(life, spell, slop)
        elif sign is Sign.KNOWN_WELL and spell:
            self._know_well(life, spell)
        elif sign is Sign.GRANTED and spell:
            rules = life.hero.rules.memory
            life.list_spell(spell)
            life.change(MemoryChange(Verb.SET, spell, rules.start - slop, rules.learned + slop))
            life.log(Kind.LEARNED, spell)
        elif sign is Sign.NEARLY_GONE and spell:
            life.list_spell(spell)
            life.change(MemoryChange(Verb.IMPLIED, spell, _NEARLY_GONE[0] - slop, _NEARLY_GONE[1] + slop))
        elif sign in (Sign.AMNESIA, Sign.BRAIN_EATEN):
            self.under_way = None
            self._forget(life)
        elif reading and sign in (Sign.STUDY_STOPS, Sign.BOOK_BLANK, Sign.NOT_A_STUDY):
            self.under_way = None
            if sign is Sign.STUDY_STOPS:
                self.interrupted = reading
                life.log(Kind.INTERRUPTED)
            elif sign is Sign.BOOK_BLANK:
                self._go_blank(life, reading)

    def _begin(self, life: Life, *, resumes: bool) -> None:
        reading = self.under_way
        # ^A reads again with no prompt.
        if reading is None or (reading.turn is not None and life.turn > reading.turn + 1 and not reading.has_begun):
            reading = self.under_way = ReadingUnderWay(life.now, None)
        elif reading.has_begun and reading.turn != life.now and (resumes or reading.hidden_since is not None):
            self.finish(life)
            reading = self.under_way = ReadingUnderWay(life.now, reading.letters)
        reading.has_begun, reading.hidden_since = True, None
        if resumes and (earlier := self.interrupted):
            both = [letter for letter in earlier.letters or () if letter in (reading.letters or ascii_letters)]
            reading.letters = both or reading.letters
            reading.extra_steps = max(reading.extra_steps, earlier.extra_steps)

    def _books(self, life: Life, reading: ReadingUnderWay | None) -> dict[str, list[str] | None]:
        """The letters that may be the book. Each has the spells that it may teach, or None if it may teach any."""
        sheet = life.sheet
        books: dict[str, list[str] | None] = {}
        unseen = [] if Menu.INVENTORY in sheet.whole else ["?"]
        for letter in (reading and reading.letters) or [*sheet.pack, *unseen]:
            if letter not in sheet.pack:
                books[letter] = None
            elif book := _BOOK.search(sheet.pack[letter].text):
                if spell := life.spell_named(book[1]):
                    books[letter] = [spell]
                elif not book[1]:
                    books[letter] = [UNLISTED, *self.may_have_taught.get(letter, ())]
        return books

    def _known_spells_of(self, life: Life, reading: ReadingUnderWay | None) -> list[str]:
        """Those that the book can refresh. An unidentified book teaches a new spell, short of amnesia."""
        life.age()
        books = list(self._books(life, reading).values())
        if None in books:
            return list(life.memories.spells)
        named = dict.fromkeys(spell for spells in books for spell in spells or () if spell != UNLISTED)
        if UNLISTED in life.memories.spells and named.keys() - life.letters.keys():
            return [*(spell for spell in named if spell in life.letters), UNLISTED]
        return [spell for spell in named if spell in life.letters]

    def _took_time(self, life: Life) -> bool:
        """Otherwise the message is an old one that ^P has shown again."""
        reading = self.under_way
        return reading is not None and (reading.turn is None or life.now is None or life.turn > reading.turn)

    def _learn(self, life: Life, spell: str, slop: int, text: str) -> None:
        if spell in life.letters and spell not in life.maybe_lost and not self._took_time(life):
            return
        learned = life.hero.rules.memory.learned
        life.letters.pop(spell, None)
        letter = re.search(r"as '(.)'", text)
        life.list_spell(spell, letter[1] if letter else _next_letter(life))
        life.change(MemoryChange(Verb.SET, spell, learned - slop, learned + slop))
        life.log(Kind.LEARNED, spell)
        self.last_taught = life.turn, spell
        books = self._books(life, self.under_way) if self.under_way else {}
        if [spell] not in books.values():
            unidentified = [letter for letter, spells in books.items() if spells and UNLISTED in spells]
            if len(unidentified) == 1 and None not in books.values():
                _rename_book(life, unidentified[0], spell)
            else:
                for book in unidentified:
                    self.may_have_taught.setdefault(book, []).append(spell)
        self.under_way = None

    def _refreshing(self, life: Life, reading: ReadingUnderWay | None, earliest: int, slop: int) -> MemoryChange:
        """What a reading that ended between `earliest` and now does to a known spell."""
        hero = life.hero
        rules, books = hero.rules.memory, hero.rules.books
        up_to = MAX_MEMORY if books.offers_reread else books.refreshes_at + life.turn - earliest
        if life.signs.rereading_adds:
            most = rules.learned + _MOST_A_STEP * (reading.extra_steps if reading else 0)
            cap = rules.most(hero, next(iter(life.catalog.spells.values())))
            return MemoryChange(Verb.ADD, UNLISTED, rules.learned - slop, most + slop, cap, up_to)
        return MemoryChange(Verb.SET, UNLISTED, rules.learned - slop, rules.learned + slop, up_to=up_to)

    def _refresh(self, life: Life, named: str | None, slop: int) -> None:
        reading, took_time = self.under_way, self._took_time(life)
        self.under_way = None
        change = self._refreshing(life, reading, life.turn, slop)
        if named:
            last, self.last_taught = self.last_taught, (life.turn, named)
            took_time |= life.hero.rules.books.teaches_related and bool(
                last and last[0] == life.turn and last[1] != named
            )
            life.list_spell(named)
            life.age()
            due = could_be(life.memories.spells[named], 0, life.hero.rules.books.refreshes_at, timed=life.has_clock)
            spells = [named] if took_time or due else []
        elif took_time:
            spells = self._known_spells_of(life, reading) or list(life.memories.spells)
            memories = life.memories.spells
            spells = [s for s in spells if could_be(memories[s], 0, change.up_to, timed=life.has_clock)] or spells
        else:
            spells = []
        if spells:
            self._apply(life, change, spells, Doubt.BOOK)
            life.log(Kind.REREAD, *([] if UNLISTED in spells else spells))

    def _apply(self, life: Life, change: MemoryChange, spells: list[str], topic: Doubt) -> None:
        maybe = UNLISTED in spells
        asks = not maybe and (len(spells) > 1 or (topic is Doubt.HIDDEN_BOOK and bool(spells)))
        question = life.memories.ask(topic, life.now, spells) if asks else None
        for spell in spells:
            life.change(replace(change, spell=spell, maybe=maybe, question=question))

    def _know_well(self, life: Life, spell: str) -> None:
        reading, books = self.under_way, life.hero.rules.books
        if reading is None:
            return
        above = books.refreshes_at if reading.has_begun else books.asks_first_above or books.refreshes_at
        life.list_spell(spell)
        life.change(MemoryChange(Verb.IMPLIED, spell, above + 1, MAX_MEMORY))
        life.log(Kind.KNOWN_WELL, spell)
        if not books.offers_reread:
            self.under_way = None

    def _go_blank(self, life: Life, reading: ReadingUnderWay) -> None:
        books = self._books(life, reading)
        life.log(Kind.BOOK_BLANK, *filter(None, self._known_spells_of(life, reading)))
        if len(books) == 1 and (letter := next(iter(books))) in life.sheet.pack:
            _rename_book(life, letter, "blank paper")

    def _forget(self, life: Life) -> None:
        """The message is the same for a blessed scroll, which takes nothing."""
        amnesia = life.signs.amnesia
        life.age()
        spells = [name for name in life.memories.spells if name not in life.memories.lasting]
        if amnesia is Amnesia.LAST_SPELL:
            spells = [name for name in life.letters if name not in life.maybe_lost][-1:]
            life.maybe_lost.update(spells)
        for name in spells if amnesia is not Amnesia.NOTHING else ():
            life.change(MemoryChange(Verb.LOWER if amnesia is Amnesia.SOME_TURNS else Verb.WIPE, name))
        # It also makes books unidentified again.
        self.may_have_taught = {letter: list(life.letters) for letter in ascii_letters}
        self.had_amnesia = True
        life.log(Kind.AMNESIA)

    def finish(self, life: Life) -> None:
        """Another command has begun. A hidden reading may have learned, refreshed or done nothing."""
        reading, self.under_way = self.under_way, None
        if reading is None or reading.hidden_since is None or life.game is None:
            return
        books = list(self._books(life, reading).values())
        if not books or (not reading.has_begun and reading.turn == life.now and life.has_clock):
            return
        learned, waited = life.hero.rules.memory.learned, life.turn - reading.hidden_since
        change = self._refreshing(life, reading, reading.hidden_since, 0)
        memories = life.memories.spells
        known = self._known_spells_of(life, reading)
        due = [name for name in known if could_be(memories[name], 0, change.up_to, timed=life.has_clock)]
        self._apply(life, replace(change, least=max(change.least - waited, 0)), due, Doubt.HIDDEN_BOOK)
        teaching = MemoryChange(Verb.SET, UNLISTED, max(learned - waited, 0), learned, maybe=True)
        if any(spells is None or set(spells) - life.letters.keys() for spells in books):
            life.change(teaching)
        for name in life.maybe_lost:
            life.change(replace(teaching, spell=name))
        life.log(Kind.HIDDEN_READING, turn=reading.hidden_since if life.has_clock else None)


def _next_letter(life: Life) -> str | None:
    """A new spell goes at the end of a list whose letters run in order."""
    letters = sorted(life.letters.values(), key=ascii_letters.find)
    in_order = UNLISTED not in life.memories.spells and not life.maybe_lost
    return ascii_letters[len(letters) :][:1] if in_order and letters == list(ascii_letters[: len(letters)]) else None


def _rename_book(life: Life, letter: str, subject: str) -> None:
    line = life.sheet.pack[letter]
    blessing = re.search(r"\b(?:blessed|uncursed|cursed) ", line.text)
    words = f"{blessing[0] if blessing else ''}spellbook of {subject}"
    life.sheet.pack[letter] = replace(line, text=f"{'an' if words.startswith('u') else 'a'} {words}")
