"""Reading, recharging and writing a book."""

from enum import Enum, auto

from msgspec.structs import replace

from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.plan import MAX_STUDY, Book, Plan
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, heading, lead, notes, phrase, working_grid
from planner.reports.spans import strong
from planner.reports.spell_table import in_order
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import counted, listed, mean, number, percent, risk_tone, span
from planner.rules.books import ReadOutcome, ReadResult, Study
from planner.rules.chance import Distribution
from planner.rules.hero import Hero
from planner.rules.working import Working

_RESULTS = {
    ReadResult.LEARNED: ("learned", Tone.GOOD),
    ReadResult.REFRESHED: ("refreshed", Tone.GOOD),
    ReadResult.KNOWN: ("known too well", Tone.DIM),
    ReadResult.FADED: ("goes blank", Tone.BAD),
    ReadResult.REFUSED: ("refused", Tone.WARN),
    ReadResult.FAILED: ("failed", Tone.BAD),
}


class _Spare(Enum):
    """What the table of books can do without where it is short of room."""

    AIM = auto()


def _study(hero: Hero, spell: Spell, book: Book) -> Study:
    return Study(hero, spell, book, hero.build.spells.get(spell.name), reread=True)


def chance_to_fail(outcomes: Distribution[ReadOutcome]) -> float:
    return outcomes.chance_that(lambda reading: reading.result == ReadResult.FAILED)


def risk_cell(p: float) -> Cell:
    return Cell(percent(p), p, risk_tone(p) if p else Tone.DIM, chip=p > 0)


def books_table(plan: Plan, hero: Hero) -> Table[Spell]:
    def name(spell: Spell) -> Cell:
        copies = sum(book.spell == spell.name for book in plan.books)
        return Cell(spell.name, bold=bool(copies), checked=bool(copies), badge=f"×{copies}" if copies > 1 else "")

    def risk(spell: Spell) -> Cell:
        copies = {book for book in plan.books if book.spell == spell.name} or {Book(spell.name)}
        return risk_cell(min(chance_to_fail(hero.rules.books.read(_study(hero, spell, book))) for book in copies))

    weights_differ = len({spell.weight for spell in hero.catalog.spells.values()}) > 1
    columns: list[Column[Spell]] = [
        words_column("Book", name, "MM detect monsters", stretch=True, tip="Tick the books that you own."),
        Column("Level", lambda s: Cell(str(s.level), s.level), "7"),
        words_column("School", lambda s: Cell(s.school), "enchantment"),
        words_column(
            "Aim",
            lambda s: Cell(s.direction if s.direction != "none" else ""),
            "beam",
            tip="The spell's direction.",
            key=_Spare.AIM,
        ),
        Column(
            "Risk",
            risk,
            "100%",
            tip="The chance that reading fails: of your safest copy, or else of a plain uncursed one.",
        ),
        Column("Price", lambda s: Cell(str(s.price), s.price), "700"),
        *([Column("Weight", lambda s: Cell(str(s.weight), s.weight), "50")] if weights_differ else []),
        Column(
            "Frequency",
            lambda s: Cell(percent(s.abundance / 1000), s.abundance),
            "10.5%",
            tip="Its share of the books that the game makes at random.",
        ),
    ]
    return Table("Spellbooks", columns, in_order(hero.catalog), "No book matches.", spare=tuple(_Spare))


def _why_it_fails(book: Book, outcome: ReadOutcome) -> str:
    if not outcome.too_hard:
        return "you are confused"
    return "it is cursed" if book.buc == "cursed" else "it is too hard for you"


def _too_soon(hero: Hero, least: int, most: int) -> str:
    """For a spell whose memory is, or may be, too fresh for a reading to work."""
    rules, now = hero.rules, hero.build.turn
    first, last = (rules.memory.turn_when_lost(hero, now, left - rules.books.refreshes_at) for left in (least, most))
    if least <= rules.books.refreshes_at:
        return f"But you may still know it too well. Rereading is sure to work from turn {last:,}."
    sure = f" at least. Rereading is sure to work from turn {last:,}" if first < last else ""
    return f"But you know it too well until turn {first:,}{sure}."


def _verdict(hero: Hero, spell: Spell, book: Book, outcomes: Distribution[ReadOutcome], most: int | None) -> Paragraph:
    risk = chance_to_fail(outcomes)
    good = next((reading for reading in outcomes.outcomes if reading.result != ReadResult.FAILED), None)
    if good is None:
        return lead(f"Do not read it. It always fails, because {_why_it_fails(book, outcomes.outcomes[0])}.", Tone.BAD)
    if good.result in (ReadResult.REFUSED, ReadResult.FADED):
        why = good.reason or "it has been read too often"
        return lead(
            f"{'You cannot read it' if good.result == ReadResult.REFUSED else 'It will go blank'}: {why}.", Tone.BAD
        )
    safety = f"Not safe: reading it fails {percent(risk)} of the time." if risk else "Safe to read."
    least = hero.build.spells.get(spell.name, 0)
    at_most = hero.rules.books.read(replace(_study(hero, spell, book), memory=most)) if most else outcomes
    if any(reading.result == ReadResult.KNOWN for reading in at_most.outcomes):
        return lead(f"{safety} {_too_soon(hero, least, most or least)}", Tone.WARN)
    effect = "learn the spell" if good.result == ReadResult.LEARNED else "refresh your memory"
    if not risk and hero.rules.books.harms_anyway(book):
        return lead(f"Not safe: you {effect}, but the book is cursed and harms you.", Tone.WARN)
    return lead(f"{safety} {'Otherwise you' if risk else 'You'} {effect}.", risk_tone(risk))


def _outcome_grid(hero: Hero, outcomes: Distribution[ReadOutcome]) -> Grid:
    rules = hero.rules.books
    rows = [head("Outcome", "Chance", "Turns", "Memory")]
    for reading, p in outcomes:
        words, tone = _RESULTS[reading.result]
        failed = reading.result == ReadResult.FAILED
        if reading.destroyed:
            words += ", book lost" if failed else ", book used up"
        elif reading.blank and reading.result != ReadResult.FADED:
            words += ", book blank"
        turns = reading.delay + (0 if failed or reading.reason else rules.extra_actions)
        rows.append(Row((words, percent(p), str(turns), number(reading.memory)), tone))
    return Grid(rows)


def _readings_left(hero: Hero, spell: Spell, book: Book) -> Paragraph:
    rules = hero.rules.books
    charges = f"{counted(book.charges, 'charge')} and " if rules.has_charges else ""
    readings = counted(rules.readings_left(book), "reading")
    return phrase("It has ", strong(charges + readings), f" left, and weighs {spell.weight}.")


def _long_study(study: Study) -> Prose:
    """What the book's count adds to a reading that refreshes, or else what the highest count would."""
    rules, book = study.hero.rules.books, study.book
    if not rules.has_long_study:
        return []

    def refreshing(count: int) -> ReadOutcome | None:
        outcomes = rules.read(replace(study, book=replace(book, study=count))).outcomes
        return next((each for each in outcomes if each.result == ReadResult.REFRESHED), None)

    count = book.study or MAX_STUDY
    usual, longer = refreshing(0), refreshing(count)
    if not (usual and longer):
        wasted = "Long study is wasted on this reading. It counts only when the reading refreshes the spell."
        return [Paragraph(wasted, Tone.WARN)] if book.study else []
    if longer.delay == usual.delay:
        return (
            [Paragraph(f"A count of {count} adds nothing, as the reading takes that long anyway.")]
            if book.study
            else []
        )
    return [
        Paragraph(
            f"Long study: typing {count} before the read command {'adds' if book.study else 'would add'} "
            f"{longer.memory - usual.memory:,} turns of memory and {longer.practice} practice, "
            f"for {counted(longer.delay - usual.delay, 'more turn')} of reading."
        )
    ]


def reading_prose(hero: Hero, spell: Spell, book: Book, most_memory: int | None = None) -> Prose:
    """`most_memory` is the high end of the spell's memory, where the hero's is only the low end."""
    rules, study = hero.rules.books, _study(hero, spell, book)
    outcomes = rules.read(study)
    verdict = _verdict(hero, spell, book, outcomes, most_memory)
    prose: Prose = [verdict, _outcome_grid(hero, outcomes), _readings_left(hero, spell, book)]
    prose += notes(rules.notes)
    if also := next((reading.also for reading in outcomes.outcomes if reading.also), None):
        prose.append(Paragraph(f"It also teaches {also}.", Tone.GOOD))
    prose += _long_study(study)
    if hero.has("lenses"):
        prose.append(Paragraph("With lenses a reading is about a third shorter than this."))
    if rules.harms_anyway(book):
        harms = "; ".join(rules.possible_mishaps(study))
        prose.append(Paragraph(f"Even if it teaches you, it crumbles and does one of these: {harms}.", Tone.WARN))
    if any(reading.too_hard for reading in outcomes.outcomes):
        lost = outcomes.chance_that(lambda reading: reading.result == ReadResult.FAILED and reading.destroyed)
        mishaps = rules.possible_mishaps(study)
        prose += [
            heading("What a failure does"),
            Paragraph(
                f"You are {rules.failure_leaves_you} for the turns shown. "
                f"The chance of losing the book is {percent(lost)}."
            ),
            Paragraph(
                ("One of these also happens, with equal chances: " if len(mishaps) > 1 else "Also, ")
                + "; ".join(mishaps)
                + "."
            ),
        ]
    if rules.rolls_for(study):
        working = Working()
        rules.ability(study, working)
        prose += [heading("How the odds are worked out"), working_grid(working)]
    return prose


def starters_prose(hero: Hero, spell: Spell) -> Prose:
    known: dict[str, list[tuple[int, int]]] = {}
    for start in hero.catalog.starts.values():
        known.setdefault(start.role, []).append(((start.spells or {}).get(spell.name, 0), start.trials or 0))
    roles = []
    for role, counts in known.items():
        had, trials = map(sum, zip(*counts, strict=True))
        if had:
            odds = "always" if had == trials else f"about {had / trials:.0%}" if 100 * had >= trials else "rarely"
            roles.append(f"{role} ({odds})")
    return [Paragraph(f"{listed(roles)}. These odds are from many new games." if roles else "No role does.")]


def recharge_prose(hero: Hero, spell: Spell, book: Book) -> Prose:
    rows, lost = [head("Scroll of charging", "Charges after", "Average")], 0.0
    for buc in BUC:
        outcomes = hero.rules.books.recharge(spell, book, buc)
        lost = outcomes.chance_that(lambda after: after is None)
        if lost < 1:
            charges = outcomes.given(lambda after: after is not None).map(lambda after: after.charges if after else 0)
            rows.append(Row((buc, span(*charges.span()), mean(charges.mean()))))
    verdict = (
        f"Recharging destroys it {percent(lost)} of the time." if lost else "Recharging cannot destroy it this time."
    )
    counter = f"Its recharge count is {book.recharges}. Each recharging has an even chance of raising that by 1."
    return [
        lead(verdict, risk_tone(lost)),
        *([Grid(rows)] if lost < 1 else []),
        Paragraph(counter),
        *notes(["Recharging gives no more readings."]),
    ]


def writing_prose(hero: Hero, spell: Spell, marker: int) -> Prose:
    rules = hero.rules.books
    ink = rules.ink(hero, spell)
    least, most = ink.span()
    enough = ink.chance_that(lambda used: used <= marker)
    verdict = (
        f"A marker with {counted(marker, 'charge')} is enough {percent(enough)} of the time."
        if enough
        else f"A marker with {counted(marker, 'charge')} cannot write it."
    )
    prose: Prose = [
        lead(verdict, risk_tone(1 - enough)),
        Paragraph(f"It takes {least} to {most} charges, {mean(ink.mean())} on average."),
    ]
    if 0 < enough < 1:
        prose.append(Paragraph("A marker that runs short is emptied, and the book stays blank."))
    if spell.unwritable:
        return [lead("No marker can write this book, and trying spends the ink.", Tone.BAD)]
    unknown = rules.writing_chance(hero, spell)
    prose.append(heading("If you have not identified this book"))
    text = f"At Luck {number(hero.build.luck)} you write it {percent(unknown)} of the time"
    if percent(unknown * enough) != percent(unknown):
        text += f", or {percent(unknown * enough)} with this marker"
    return [*prose, Paragraph(f"{text}. The ink is spent either way.")]
