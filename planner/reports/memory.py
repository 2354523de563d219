"""When each spell is forgotten, and what the schedule does about it."""

from collections.abc import Callable

from planner.advice.memory.forecast import SAFE, Forecast
from planner.advice.memory.schedule import Course, Outcome, Upkeep
from planner.catalog.records import Spell
from planner.character.plan import Plan, Step, StepAction
from planner.reports.books import risk_cell
from planner.reports.chart import DASHED, Chart, Series, Zone
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, lead, notes, phrase
from planner.reports.spans import Span
from planner.reports.spell_table import memory_cell
from planner.reports.spells.book import no_book, safest_book
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, counted, listed, number, percent, risk_tone, sentence
from planner.rules.hero import Hero

NO_SPELLS = "You know no spells yet. Tick one on the Spells page to follow its memory."
_DONE_TIP = "Refreshes the spell. If it is too early for that, the turn first moves on to the step's."


def next_to_go(hero: Hero, courses: dict[str, Course]) -> Paragraph:
    if not courses:
        return lead("None of your spells can be forgotten." if hero.build.spells else NO_SPELLS)
    turn = hero.build.turn
    gone = [name for name, course in courses.items() if course.points[0].high == 0]
    left = {name: course.turn_if_left_alone(0) for name, course in courses.items() if name not in gone}
    text = f"Forgotten: {listed(gone, 3)}. " if gone else ""
    if not left:
        return lead(text.strip(), Tone.BAD)
    first = min(left.values())
    names = [name for name, forgotten_on in left.items() if forgotten_on == first]
    exact = all(courses[name].points[0].low == courses[name].points[0].high for name in names)
    if first <= turn:
        text += f"You may have forgotten {listed(names, 3)} already."
    else:
        text += f"Next to go: {listed(names, 3)}, in {'' if exact else 'as few as '}{counted(first - turn, 'turn')}."
    return lead(
        text, Tone.BAD if gone else Tone.WARN if first - turn <= max(hero.rules.memory.warnings) else Tone.PLAIN
    )


def memory_table(plan: Plan, hero: Hero, courses: dict[str, Course]) -> Table[Spell]:
    rules, now = hero.rules, hero.build.turn

    def when(memory: int, *, surely: bool = False) -> Callable[[Spell], Cell]:
        def cell(spell: Spell) -> Cell:
            if spell.name not in courses:
                return Cell(NONE, tone=Tone.DIM)
            if courses[spell.name].points[0].high == 0:
                return Cell(NONE, tone=Tone.DIM) if memory else Cell("already", 0, Tone.BAD)
            turn = courses[spell.name].turn_if_left_alone(memory, surely=surely)
            return (
                Cell(number(turn), turn, bold=not memory)
                if turn > now
                else Cell("now", now, Tone.WARN if memory else Tone.BAD)
            )

        return cell

    def readings(spell: Spell) -> Cell:
        left = sum(rules.books.readings_left(book) for book in plan.books if book.spell == spell.name)
        return Cell(str(left), left) if left else Cell("no book", 0, Tone.WARN)

    def rereading(spell: Spell) -> Cell:
        is_open = rules.books.offers_reread or (
            spell.name in courses and courses[spell.name].points[0].high <= rules.books.refreshes_at
        )
        return Cell("now", now, Tone.GOOD) if is_open else when(rules.books.refreshes_at, surely=True)(spell)

    first_warning = max(rules.memory.warnings)
    columns: list[Column[Spell]] = [
        words_column("Spell", lambda spell: Cell(spell.name), "detect monsters", stretch=True),
        Column("Turns\nleft", lambda spell: memory_cell(plan, hero, spell), "10,000–20,000"),
        Column("Reread\nfrom", rereading, "100,000", tip="The turn from which its book will surely refresh it."),
        Column(
            "Warning\nfrom",
            when(first_warning),
            "100,000",
            tip=f"Casting warns “{rules.memory.warnings[first_warning]}” from this turn.",
        ),
    ]
    if technique := rules.memory.reinforcing(hero):
        columns.append(
            Column(
                "Reinforce\nfrom",
                when(technique.works_at, surely=True),
                "100,000",
                tip="Reinforce memory works from this turn.",
            )
        )
    columns += [
        Column(
            "Forgotten\non",
            when(0),
            "100,000",
            tip="Reread before this turn. Where memory is a range, this is the earliest.",
        ),
        Column("Readings\nowned", readings, "no book", tip="How often the books that you own can still refresh it."),
    ]
    spells = sorted(plan.spells, key=lambda name: courses[name].points[0].low if name in courses else 10**9)
    return Table("What to reread next", columns, [hero.catalog.spells[name] for name in spells], NO_SPELLS)


def _zones(hero: Hero) -> list[Zone]:
    rules = hero.rules
    levels: dict[int, list[str]] = {}
    if not rules.books.offers_reread:
        levels[rules.books.refreshes_at] = ["rereading works"]
    if technique := rules.memory.reinforcing(hero):
        levels.setdefault(technique.works_at, []).append("Reinforce memory works")
    for turns, words in rules.memory.warnings.items():
        levels.setdefault(turns, []).append(f"“{words}”")
    return [Zone(turns, ", ".join(words)) for turns, words in sorted(levels.items(), reverse=True)]


def course_chart(hero: Hero, course: Course, forecast: Forecast | None) -> Chart:
    """One spell's turns of memory, through the planned steps."""
    lows = [(point.turn, point.low) for point in course.points] + [(course.forgotten_on, 0)]
    highs = [(point.turn, point.high) for point in course.points] + [(course.turn_at(0, surely=True), 0)]
    name = "as planned" if course.points[1:] else "left alone"
    series = [Series(name, lows, selected=True, upper=highs if highs != lows else ())]
    if forecast:
        now = hero.build.turn
        lows, likely, highs = ([(now + m.turns, m[index]) for m in forecast.course] for index in (1, 2, 3))
        series += [
            Series("8 times in 10", lows, DASHED, upper=highs, labelled=False),
            Series("likely", likely, DASHED, selected=True),
        ]
    return Chart(f"Memory of {course.spell.name}", "Game turn", "Turns of memory", series, zones=_zones(hero))


def outlook_if_left_alone(plan: Plan, hero: Hero, course: Course | None) -> Paragraph:
    if course is None:
        return Paragraph("You will never forget it.", Tone.GOOD)
    books, now = hero.rules.books, course.points[0]
    if now.high == 0:
        return Paragraph("You have forgotten it, so casting it backfires. Reading its book brings it back.", Tone.BAD)
    first, last = course.turn_if_left_alone(0), course.turn_if_left_alone(0, surely=True)
    when = f"on turn {first:,}" if first == last else f"between turns {first:,} and {last:,}"
    opens = course.turn_if_left_alone(books.refreshes_at, surely=True)
    has_book = safest_book(plan, hero, course.spell) is not None
    rereading = "You can reread it now." if has_book else "A book would refresh it now."
    if opens > now.turn and not books.offers_reread:
        works = "is sure to work" if now.low < now.high else "works"
        rereading = f"Rereading {works} from turn {opens:,}, in {counted(opens - now.turn, 'turn')}."
    return Paragraph(f"Left alone, it is forgotten {when}. {rereading}" + ("" if has_book else f" {no_book(plan)}"))


def milestones_prose(hero: Hero, course: Course) -> Prose:
    rows = [head("If left alone", "Turns left", "On turn")]
    for zone in (*_zones(hero), Zone(0, "forgotten")):
        if (turn := course.turn_if_left_alone(int(zone.y))) > hero.build.turn:
            rows.append(Row((zone.label, number(int(zone.y)), number(turn))))
    return [
        *([Grid(rows)] if rows[1:] else []),
        *notes([*hero.rules.memory.notes, hero.rules.memory.notes_by_role.get(hero.role)]),
    ]


def forecast_words(
    hero: Hero, spell: Spell, until: int, every: int | None, risk: Forecast | None, safe: int | None
) -> Paragraph:
    parts: list[str | Span] = []
    if every and risk:
        chance = percent(round(risk.p_forgotten, 5))
        text = f"At that pace and with no rereading, the chance of forgetting it by turn {until:,} is {chance}. "
        parts.append(Span(text, risk_tone(risk.p_forgotten if risk.p_forgotten > SAFE else 0)))
    if hero.build.spells[spell.name] > until - hero.build.turn:
        return phrase(*parts, f"It lasts to turn {until:,} even if you never cast it.")
    if safe is None:
        return phrase(*parts, Span(f"No amount of casting is sure to keep it to turn {until:,}.", Tone.WARN))
    pace = "on every turn" if safe == 1 else f"every {safe:,} turns"
    parts.append(f"Casting it {pace} keeps it to turn {until:,}, {round(100 * (1 - SAFE))} times in 100.")
    if hero.rules.effects.takes_effect(hero, spell) < 1:
        parts.append(Span(" A successful cast counts even if it has no effect.", Tone.DIM))
    return phrase(*parts)


def _step_words(step: Step) -> str:
    return f"{'Reread' if step.action == StepAction.REREAD else 'Reinforce'} {step.spell}"


def step_note(outcome: Outcome | None) -> Paragraph:
    """Why a step will not work, or what to bear in mind."""
    if outcome is None or not (outcome.refusal or outcome.remark):
        return Paragraph("")
    if outcome.refusal:
        return Paragraph(f"This step will not work. {sentence(outcome.refusal)}", Tone.BAD)
    return Paragraph(sentence(outcome.remark), Tone.WARN)


def schedule_table(outcomes: list[Outcome]) -> Table[Outcome]:
    def step(outcome: Outcome) -> Cell:
        note = step_note(outcome)
        mark = "✗ " if outcome.refusal else "⚠ " if outcome.remark and not outcome.risk else ""
        return Cell(mark + _step_words(outcome.step), tone=note.tone if mark else Tone.PLAIN, tip=note.text)

    def risk(outcome: Outcome) -> Cell:
        if outcome.refusal or outcome.step.action != StepAction.REREAD:
            return Cell(NONE, tone=Tone.DIM)
        return risk_cell(outcome.risk)

    columns: list[Column[Outcome]] = [
        Column("Turn", lambda o: Cell(number(o.step.turn), o.step.turn), "100,000", tip="Finish it on this turn."),
        words_column("Do", step, "Reinforce detect monsters", stretch=True),
        Column("Risk", risk, "100%", tip="The chance that the reading fails."),
        Column("Readings\nleft", lambda o: Cell(str(o.readings_left), o.readings_left), "31", tip="After this step."),
        Column("", lambda _: Cell("Done", button=True, tip=_DONE_TIP), "Done M"),
    ]
    return Table("Schedule", columns, outcomes, "Nothing is planned. “Keep every spell” makes a schedule.")


def upkeep_words(hero: Hero, upkeep: Upkeep, until: int) -> str:
    relearned = [name for name, left in hero.build.spells.items() if left == 0]
    reinforcings = len(upkeep.steps) - upkeep.readings
    steps = counted(upkeep.readings, "reading")
    if reinforcings:
        steps += f" and {counted(reinforcings, 'use')} of Reinforce memory"
    if not upkeep.lost and relearned:
        return f"With {steps}, you get back {listed(relearned, 3)} and keep every spell to turn {until:,}."
    if not upkeep.lost:
        return f"Every spell is kept to turn {until:,}, with {steps}."
    lost = listed((f"{name} (forgotten on turn {turn:,})" for name, turn in upkeep.lost.items()), 6)
    planned = f"The schedule has {steps}. " if upkeep.steps else ""
    return f"{planned}You have no book with enough readings left to keep {lost}."
