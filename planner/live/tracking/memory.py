"""Each spell's memory as a range that holds the truth, and the changes that can be made to it.

Changes are kept while a question is open, so that its answer can be worked into everything that came after it.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from planner.character.build import MAX_MEMORY

UNLISTED = ""  # Stands for any spell that the hero may know, but that no menu or message has named yet.
_MOST_QUESTIONS = 12
_MOST_CHANGES = 3_000


class MemoryRange(Struct, frozen=True, omit_defaults=True):
    """Turns left as of the last turn that was shown.

    While the game shows no turn count, a change comes at some unknown later time. `late` and `ceiling` hold what
    such changes say of the present, however many turns have gone by.
    """

    low: int
    high: int
    maybe_wiped: bool = False  # Amnesia has left it either as it was or at 0.
    late: int = 0  # It may be this high, whatever `high` has fallen to.
    ceiling: int = MAX_MEMORY  # It is no higher than this.

    @property
    def most(self) -> int:
        return min(max(self.high, self.late), self.ceiling)

    def aged(self, least: int, most: int) -> "MemoryRange":
        high = min(max(self.high - least, self.late), self.ceiling)
        return MemoryRange(min(max(self.low - most, 0), high), high, self.maybe_wiped)

    def or_else(self, other: "MemoryRange") -> "MemoryRange":
        return MemoryRange(
            min(self.low, other.low),
            max(self.high, other.high),
            self.maybe_wiped or other.maybe_wiped,
            max(self.late, other.late),
            max(self.ceiling, other.ceiling),
        )


class Verb(StrEnum):
    AGE = "age"  # Every spell loses from `least` to `most` turns.
    SHOWN = "shown"  # The game shows that it is from `least` to `most`, which overrules what was worked out.
    IMPLIED = "implied"  # The same, but ignored if it cannot be so.
    SET = "set"
    ADD = "add"
    WIPE = "wipe"
    LOWER = "lower"  # By any amount.
    LIST = "list"  # It begins as the unlisted spells stand.
    DROP = "drop"


class MemoryChange(Struct, frozen=True, omit_defaults=True):
    verb: Verb
    spell: str = UNLISTED
    least: int = 0
    most: int = 0
    cap: int = MAX_MEMORY
    up_to: int = MAX_MEMORY  # It happens only to a spell with at most this many turns left.
    timed: bool = True  # The turn was shown.
    maybe: bool = False  # It may not have happened at all.
    question: int | None = None  # It happened only if this spell is that question's answer.


class Doubt(StrEnum):
    BOOK = "book"  # Which book was reread?
    HIDDEN_BOOK = "hidden book"  # Which book was reread, if any was?
    CAST = "cast"  # Which spell was cast?
    REINFORCE = "reinforce"  # Which spell was reinforced?


class OpenQuestion(Struct, frozen=True):
    id: int
    topic: Doubt
    turn: int | None
    spells: tuple[str, ...]

    @property
    def allows_none(self) -> bool:
        return self.topic is Doubt.HIDDEN_BOOK


def could_be(memory: MemoryRange, least: int, most: int, *, timed: bool = True) -> bool:
    low = memory.low if timed else 0
    return (least <= memory.most and low <= most) or (least == 0 and memory.maybe_wiped)


def _narrowed(memory: MemoryRange, least: int, most: int, *, timed: bool) -> MemoryRange:
    wiped = memory.maybe_wiped and least == 0
    if not timed:
        return replace(
            memory, low=min(max(memory.low, least), most), maybe_wiped=wiped, ceiling=min(memory.ceiling, most)
        )
    if memory.low > most:
        return MemoryRange(0, 0)
    return MemoryRange(max(memory.low, least), min(memory.high, most), wiped)


def _fresh(change: MemoryChange) -> MemoryRange:
    return MemoryRange(change.least, change.most) if change.timed else MemoryRange(change.least, 0, late=change.most)


def _added(memory: MemoryRange, change: MemoryChange) -> MemoryRange:
    low = min((0 if memory.maybe_wiped else memory.low) + change.least, change.cap)
    if change.timed:
        return MemoryRange(low, min(min(memory.high, change.up_to) + change.most, change.cap))
    # A spell that had run out starts again from the unknown turn of the change.
    may_have_run_out = memory.late > 0 or change.up_to < MAX_MEMORY
    late = memory.late + change.most if may_have_run_out else 0
    ceiling = min(min(memory.most, change.up_to) + change.most, change.cap)
    return MemoryRange(low, min(memory.high + change.most, MAX_MEMORY), late=min(late, ceiling), ceiling=ceiling)


def _changed(memory: MemoryRange, change: MemoryChange) -> MemoryRange:
    match change.verb:
        case Verb.SHOWN | Verb.IMPLIED if could_be(memory, change.least, change.most, timed=change.timed):
            return _narrowed(memory, change.least, change.most, timed=change.timed)
        case Verb.SHOWN | Verb.SET:
            return _fresh(change)
        case Verb.ADD:
            return _added(memory, change)
        case Verb.WIPE:
            return replace(memory, maybe_wiped=True)
        case Verb.LOWER:
            return replace(memory, low=0)
    return memory


class Memories(Struct):
    spells: dict[str, MemoryRange] = {}
    lasting: set[str] = set()  # Spells that never fade.
    questions: list[OpenQuestion] = []
    answers: dict[int, str | None] = {}
    asked: int = 0
    # While a question is open: the spells as they stood before it, and each change since.
    earlier: dict[str, MemoryRange] = {}
    changes: list[MemoryChange] = []

    def apply(self, change: MemoryChange) -> None:
        before = self.spells.get(change.spell)
        self._apply(self.spells, change)
        if not self.questions:
            return
        self.changes.append(change)
        if change.verb is Verb.SHOWN and change.question is None and self.spells.get(change.spell) != before:
            self._let_the_game_answer(change.spell)
        if len(self.changes) > _MOST_CHANGES:
            self._close(self.questions[0])

    def _let_the_game_answer(self, spell: str) -> None:
        """A warning or a menu can show that a spell was, or was not, the one in question."""
        for question in [question for question in self.questions if spell in question.spells]:
            was, was_not = (self._is_possible(spell, question, answer) for answer in (spell, None))
            others = tuple(other for other in question.spells if other != spell)
            if was and not was_not:
                self.answer(question, spell)
            elif was_not and not was and len(others) + question.allows_none <= 1:
                self.answer(question, others[0] if others else None)
            elif was_not and not was:
                self.questions[self.questions.index(question)] = replace(question, spells=others)
                self.changes = [each for each in self.changes if (each.question, each.spell) != (question.id, spell)]
                self._work_out_again()

    def _is_possible(self, spell: str, question: OpenQuestion, answer: str | None) -> bool:
        """Whether, with that answer, the last change is one that the game could have shown."""
        trial, spells = replace(self, answers=self.answers | {question.id: answer}), dict(self.earlier)
        *earlier, shown = (change for change in self.changes if change.spell in (spell, UNLISTED))
        for change in earlier:
            trial._apply(spells, change)
        return spell not in spells or could_be(spells[spell], shown.least, shown.most, timed=shown.timed)

    def _work_out_again(self) -> None:
        self.spells = dict(self.earlier)
        for change in self.changes:
            self._apply(self.spells, change)

    def ask(self, topic: Doubt, turn: int | None, spells: list[str]) -> int:
        """The id to give to the changes that depend on the answer."""
        if len(self.questions) >= _MOST_QUESTIONS:
            # A cast is worth 500 turns and a book 10,000, so questions about casts are the first to go.
            self._close(min(self.questions, key=lambda question: question.topic is not Doubt.CAST))
        if not self.questions:
            self.earlier = dict(self.spells)
        self.asked += 1
        self.questions.append(OpenQuestion(self.asked, topic, turn, tuple(spells)))
        return self.asked

    def answer(self, question: OpenQuestion, spell: str | None) -> None:
        self.answers[question.id] = spell
        self._work_out_again()
        self._close(question)

    def _close(self, question: OpenQuestion) -> None:
        self.questions.remove(question)
        still_open = {question.id for question in self.questions}
        first = next((i for i, change in enumerate(self.changes) if change.question in still_open), len(self.changes))
        for change in self.changes[:first]:
            self._apply(self.earlier, change)
        del self.changes[:first]
        needed = {change.question for change in self.changes}
        self.answers = {asked: answer for asked, answer in self.answers.items() if asked in needed}

    def _apply(self, spells: dict[str, MemoryRange], change: MemoryChange) -> None:
        name, memory = change.spell, spells.get(change.spell)
        doubtful = change.maybe or (change.question is not None and change.question not in self.answers)
        if change.question is not None and self.answers.get(change.question, name) != name:
            return
        if change.verb is Verb.AGE:
            for name, memory in spells.items():
                if name not in self.lasting:
                    spells[name] = memory.aged(change.least, change.most)
        elif change.verb is Verb.DROP:
            spells.pop(name, None)
        elif change.verb is Verb.LIST:
            spells[name] = spells.get(UNLISTED) or _fresh(change)
        elif memory is None:
            if change.verb is Verb.SET:
                spells[name] = _fresh(change)
        elif not doubtful:
            spells[name] = _changed(memory, change)
        elif change.verb in (Verb.SET, Verb.ADD) and could_be(memory, 0, change.up_to, timed=change.timed):
            spells[name] = memory.or_else(_changed(memory, change))
