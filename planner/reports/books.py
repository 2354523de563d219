"""Reading, recharging and writing a book."""

from msgspec.structs import replace

from planner.catalog.item import BUC
from planner.catalog.records import Spell
from planner.character.plan import Book, Plan
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, heading, inexact, lead, notes, working_grid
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


def _study(hero: Hero, spell: Spell, book: Book) -> Study:
    return Study(hero, spell, book, hero.build.spells.get(spell.name), reread=True)


def _chance_to_fail(outcomes: Distribution[ReadOutcome]) -> float:
    return outcomes.chance_that(lambda reading: reading.result == ReadResult.FAILED)


def _risk_cell(p: float) -> Cell:
    return Cell(percent(p), p, risk_tone(p) if p else Tone.DIM, chip=p > 0)


def books_table(plan: Plan, hero: Hero) -> Table[Spell]:
    def name(spell: Spell) -> Cell:
        copies = sum(book.spell == spell.name for book in plan.books)
        return Cell(spell.name, bold=bool(copies), checked=bool(copies), badge=f"×{copies}" if copies > 1 else "")

    def risk(spell: Spell) -> Cell:
        copies = {book for book in plan.books if book.spell == spell.name} or {Book(spell.name)}
        return _risk_cell(min(_chance_to_fail(hero.rules.books.read(_study(hero, spell, book))) for book in copies))

    columns: list[Column[Spell]] = [
        words_column("Book", name, "MM detect monsters", stretch=True, tip="Tick the books that you own."),
        Column("Lv", lambda s: Cell(str(s.level), s.level), "7"),
        words_column("School", lambda s: Cell(s.school), "enchantment"),
        words_column(
            "Aim", lambda s: Cell(s.direction if s.direction != "none" else ""), "beam", tip="The spell's direction."
        ),
        Column(
            "Risk",
            risk,
            "100%",
            tip="The chance to fail on your safest copy, or on an uncursed book with no charge if you own none.",
        ),
        Column("Price", lambda s: Cell(str(s.price), s.price), "700"),
        Column("Wt", lambda s: Cell(str(s.weight), s.weight), "50", tip="Weight."),
        Column(
            "Found",
            lambda s: Cell(percent(s.abundance / 1000), s.abundance),
            "10.5%",
            tip="Abundance: its share of random books.",
        ),
    ]
    return Table("Spellbooks", columns, in_order(hero.catalog), "No book matches.")


def _verdict(hero: Hero, outcomes: Distribution[ReadOutcome]) -> Paragraph:
    risk = _chance_to_fail(outcomes)
    good = next((reading for reading in outcomes.outcomes if reading.result != ReadResult.FAILED), None)
    if good is None:
        return lead(f"Do not read it: it always fails ({outcomes.outcomes[0].reason}).", Tone.BAD)
    if good.result in (ReadResult.REFUSED, ReadResult.FADED):
        why = good.reason or "it has been read too often"
        return lead(
            f"{'You cannot read it' if good.result == ReadResult.REFUSED else 'It will go blank'}: {why}.", Tone.BAD
        )
    safety = f"Not safe: {percent(risk)} to fail." if risk else "Safe to read."
    if good.result == ReadResult.KNOWN:
        opens = hero.rules.memory.turn_when_lost(hero, hero.build.turn, good.memory - hero.rules.books.refreshes_at)
        return lead(f"{safety} But you know it too well until turn {opens:,}.", Tone.WARN)
    verb = "learn" if good.result == ReadResult.LEARNED else "refresh"
    return lead(f"{safety} You {verb} it" + (f" {percent(1 - risk)} of the time." if risk else "."), risk_tone(risk))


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


def _readings_left(hero: Hero, book: Book) -> Paragraph:
    rules = hero.rules.books
    readings = f"Readings left: {rules.readings_left(book)}."
    return Paragraph(f"Charges: {book.charges}. {readings}" if rules.has_charges else readings)


def reading_prose(hero: Hero, spell: Spell, book: Book) -> Prose:
    rules, study = hero.rules.books, _study(hero, spell, book)
    outcomes = rules.read(study)
    prose: Prose = [_verdict(hero, outcomes), _outcome_grid(hero, outcomes), _readings_left(hero, book)]
    if also := next((reading.also for reading in outcomes.outcomes if reading.also), None):
        prose.append(Paragraph(f"It also teaches {also}.", Tone.GOOD))
    if hero.has("lenses"):
        prose.append(Paragraph("With lenses a reading is about a third shorter than this."))
    if any(reading.too_hard for reading in outcomes.outcomes):
        lost = outcomes.chance_that(lambda reading: reading.result == ReadResult.FAILED and reading.destroyed)
        mishaps = rules.possible_mishaps(study)
        prose += [
            heading("What a failure does"),
            Paragraph(f"You are helpless for the turns shown. In all, the book is lost {percent(lost)} of the time."),
            Paragraph(
                ("One of these follows, each as likely: " if len(mishaps) > 1 else "Then ") + "; ".join(mishaps) + "."
            ),
        ]
    if rules.rolls_for(study):
        working = Working()
        rules.ability(study, working)
        prose.append(working_grid(working))
    return prose + notes(rules.notes) + starters_prose(hero, spell)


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
    return [
        heading("Who starts with it"),
        Paragraph(listed(roles) + ", counted over many new games of all races." if roles else "No role."),
    ]


def unidentified_prose(hero: Hero) -> Prose:
    rules, all_spells = hero.rules.books, hero.catalog.spells.values()
    total = sum(spell.abundance for spell in all_spells)
    rows, safe_to, overall = [head("Level", "Price", "Found", "Blessed", "Uncursed", "Cursed")], 0, 0.0
    for level in sorted({spell.level for spell in all_spells}):
        spells = [spell for spell in all_spells if spell.level == level]
        nameless = replace(spells[0], name="", related=None)
        risks = {buc: _chance_to_fail(rules.read(Study(hero, nameless, Book(buc=buc), None))) for buc in BUC}
        prices, share = [spell.price for spell in spells], sum(spell.abundance for spell in spells) / total
        overall += share * risks["uncursed"]
        safe_to = level if safe_to == level - 1 and not risks["uncursed"] else safe_to
        cells = (str(level), span(min(prices), max(prices)), f"{share:.0%}", *map(percent, risks.values()))
        rows.append(Row(cells, risk_tone(risks["uncursed"]) if risks["uncursed"] else Tone.PLAIN))
    safe = f"is safe up to level {safe_to}" if safe_to else "is not safe at any level"
    uncharged = ", for a book with no charge" if rules.has_charges else ""
    return [
        lead(f"An unidentified, uncursed book {safe}. One at random fails {percent(overall)} of the time."),
        Paragraph(f"The chance that reading fails{uncharged}:"),
        Grid(rows),
        *notes(["A shop's base price tells the level. Found is that level's share of random books."]),
    ]


def recharge_prose(hero: Hero, spell: Spell, book: Book) -> Prose:
    rows, lost = [head("Charging", "Charges after", "Mean")], 0.0
    for buc in BUC:
        outcomes = hero.rules.books.recharge(spell, book, buc)
        lost = outcomes.chance_that(lambda after: after is None)
        if lost < 1:
            charges = outcomes.given(lambda after: after is not None).map(lambda after: after.charges if after else 0)
            rows.append(Row((buc, span(*charges.span()), mean(charges.mean()))))
    verdict = (
        f"Recharging destroys it {percent(lost)} of the time." if lost else "Recharging cannot destroy it this time."
    )
    counter = f"It counts as recharged {counted(book.recharges, 'time')}; each recharging adds to that 1 time in 2."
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
        f"{counted(marker, 'charge')}: enough {percent(enough)} of the time."
        if enough
        else f"{counted(marker, 'charge')} cannot write it."
    )
    prose: Prose = [
        lead(verdict, risk_tone(1 - enough)),
        Paragraph(f"It takes {least} to {most} ink, {mean(ink.mean())} on average."),
    ]
    if 0 < enough < 1:
        prose.append(Paragraph("A marker that runs short is emptied, and the book stays blank."))
    unknown = rules.writing_chance(hero, spell)
    prose.append(heading("If you have not identified this book"))
    if unknown is None:
        return [*prose, inexact("this game's chance is known only at Luck 0.")]
    text = f"At Luck {number(hero.build.luck)} you write it {percent(unknown)} of the time"
    if percent(unknown * enough) != percent(unknown):
        text += f", or {percent(unknown * enough)} with this marker"
    return [*prose, Paragraph(f"{text}. The ink is spent either way.")]
