"""When each spell is forgotten, and what the schedule does about it."""

from collections.abc import Callable

from planner.advice.memory.forecast import SAFE, Forecast
from planner.advice.memory.schedule import Course, Outcome, Upkeep
from planner.catalog.records import Spell
from planner.character.plan import REREAD, Plan
from planner.reports.chart import DASHED, Chart, Mark, Series, Zone
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, lead, notes
from planner.reports.spell_table import memory_cell
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, counted, listed, number, percent, risk_tone, span
from planner.rules.hero import Hero

NO_SPELLS = "Tick a spell on the Spells tab to follow its memory."


def _turn_if_left_alone(hero: Hero, course: Course, memory: int, *, surely: bool = False) -> int:
    """The turn on which memory falls to so many turns, if nothing is done."""
    now = course.points[0]
    return hero.rules.memory.turn_when_lost(hero, now.turn, (now.high if surely else now.low) - memory)


def next_to_go(hero: Hero, courses: dict[str, Course]) -> Paragraph:
    if not courses:
        return lead("None of your spells can be forgotten." if hero.build.spells else NO_SPELLS)
    turn = hero.build.turn
    gone = [name for name, course in courses.items() if course.points[0].high == 0]
    left = {name: _turn_if_left_alone(hero, course, 0) for name, course in courses.items() if name not in gone}
    text = f"Forgotten: {listed(gone, 3)}. " if gone else ""
    if not left:
        return lead(text.strip(), Tone.BAD)
    first = min(left.values())
    names = [name for name, forgotten_on in left.items() if forgotten_on == first]
    exact = all(courses[name].points[0].low == courses[name].points[0].high for name in names)
    text += f"Next to go: {listed(names, 3)}, {'on' if exact else 'as early as'} turn {first:,} (in {first - turn:,})."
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
            turn = _turn_if_left_alone(hero, courses[spell.name], memory, surely=surely)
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
        Column("Turns\nleft", lambda spell: memory_cell(plan, hero, spell), "forgotten"),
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
            tip="Reread before this turn. For a range of memory, it is the earliest.",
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


def timeline(hero: Hero, courses: dict[str, Course], chosen: str, forecast: Forecast | None) -> Chart:
    series, marks = [], []
    for name, course in courses.items():
        lows = [(point.turn, point.low) for point in course.points] + [(course.forgotten_on, 0)]
        highs = [(point.turn, point.high) for point in course.points] + [(course.turn_at(0, surely=True), 0)]
        selected = name == chosen
        series.append(
            Series(name, lows, selected=selected, upper=highs if selected and highs != lows else (), labelled=selected)
        )
        if selected:
            marks.append(
                Mark(
                    course.forgotten_on, 0, f"{'kept to' if course.points[1:] else 'forgotten'} {course.forgotten_on:,}"
                )
            )
    if forecast:
        now = hero.build.turn
        lows, likely, highs = ([(now + m.turns, m[index]) for m in forecast.course] for index in (1, 2, 3))
        series += [
            Series("8 in 10 courses", lows, DASHED, upper=highs, labelled=False),
            Series("likely, if you keep casting", likely, DASHED, selected=True),
        ]
    return Chart(
        "Spell memory", "Game turn", "Turns of memory", series, zones=_zones(hero), marks=marks, empty=NO_SPELLS
    )


def spell_memory_prose(hero: Hero, course: Course | None) -> Prose:
    if course is None:
        return [Paragraph("It is never forgotten.", Tone.GOOD)]
    rules, now = hero.rules, course.points[0]
    if now.high == 0:
        return [Paragraph("It is forgotten, and casting it backfires. Its book will bring it back.", Tone.BAD)]
    forgotten = span(_turn_if_left_alone(hero, course, 0), _turn_if_left_alone(hero, course, 0, surely=True))
    opens = _turn_if_left_alone(hero, course, rules.books.refreshes_at, surely=True)
    rereading = "You can reread it now."
    if opens > now.turn and not rules.books.offers_reread:
        verb = "surely opens" if now.low < now.high else "opens"
        rereading = f"Rereading {verb} on turn {opens:,}, in {opens - now.turn:,} turns."
    milestones = [head("If left alone", "Left", "Turn")]
    for zone in (*_zones(hero), Zone(0, "forgotten")):
        if (turn := _turn_if_left_alone(hero, course, int(zone.y))) > now.turn:
            milestones.append(Row((zone.label, number(int(zone.y)), number(turn))))
    return [lead(f"Left alone, it is forgotten on turn {forgotten}."), Paragraph(rereading), Grid(milestones)]


def forecast_prose(
    hero: Hero, spell: Spell, until: int, every: int | None, risk: Forecast | None, safe: int | None
) -> Prose:
    prose: Prose = []
    if every and risk:
        text = (
            f"Cast every {every:,} turns and never reread, the chance of losing it by turn {until:,} is "
            f"{percent(round(risk.p_forgotten, 5))}."
        )
        prose.append(Paragraph(text, risk_tone(risk.p_forgotten if risk.p_forgotten > SAFE else 0)))
    if hero.build.spells[spell.name] > until - hero.build.turn:
        return [*prose, Paragraph(f"It lasts to turn {until:,} with no casting.")]
    if safe is None:
        return [*prose, Paragraph(f"At its present Fail, no pace of casting keeps it to turn {until:,}.", Tone.WARN)]
    prose.append(
        Paragraph(
            f"A try every {counted(safe, 'turn')} keeps it to turn {until:,}, {percent(1 - SAFE)} of the "
            "time or better."
        )
    )
    if hero.rules.effects.takes_effect(hero, spell) < 1:
        prose += notes(["Every cast that does not fail counts, whether or not it does its job."])
    return prose


def schedule_table(outcomes: list[Outcome]) -> Table[Outcome]:
    def verdict(outcome: Outcome) -> Cell:
        if outcome.refusal:
            return Cell(f"✗ {outcome.refusal}", tone=Tone.BAD, tip=outcome.refusal)
        return (
            Cell(f"⚠ {outcome.remark}", tone=Tone.WARN, tip=outcome.remark)
            if outcome.remark
            else Cell("✓", tone=Tone.GOOD)
        )

    columns: list[Column[Outcome]] = [
        Column("Turn", lambda o: Cell(number(o.step.turn), o.step.turn), "100,000"),
        words_column(
            "Step",
            lambda o: Cell(f"{'Reread' if o.step.action == REREAD else 'Reinforce'} {o.step.spell}"),
            "Reinforce detect monsters",
        ),
        Column("Readings\nleft", lambda o: Cell(str(o.readings_left), o.readings_left), "31"),
        words_column("Will it work?", verdict, "too early: it works from", stretch=True),
    ]
    return Table("Schedule", columns, outcomes, "Nothing is scheduled.")


def upkeep_words(upkeep: Upkeep, until: int) -> str:
    reinforcings = len(upkeep.steps) - upkeep.readings
    steps = counted(upkeep.readings, "reading")
    if reinforcings:
        steps += f" and {counted(reinforcings, 'use')} of Reinforce memory"
    if not upkeep.lost:
        return f"Every spell is kept to turn {until:,}, with {steps}."
    lost = listed((f"{name} (turn {turn:,})" for name, turn in upkeep.lost.items()), 6)
    return f"Cannot be kept, for want of a book with readings left: {lost}. The schedule has {steps}."
