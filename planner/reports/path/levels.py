"""The wanted spells by level: the sentence that sums them up, the grid, and the same as a table."""

from typing import NamedTuple

from planner.advice.casting.prices import casts_left
from planner.advice.path.outlook import LikelyRange, Outlook, SpellOutlook, is_reliable, reliable_limit
from planner.advice.unidentified import unidentified
from planner.character.scales import SKILL_LEVELS
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, heading, lead
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import bare_figure, counted, fail_text, listed, span
from planner.rules.failure import CANNOT_CAST
from planner.rules.growth import Maximum

MAXIMUM_NAMES = {Maximum.PW: "Max Pw", Maximum.HP: "Max HP"}
# A spell that is not reliable is still worth trying up to this Fail, or this many times the cost that is.
_FAIR_FAIL, _FAIR_COST_FACTOR = 50, 2
_MOST_LAPSES = 3  # The grid shows the rest.


class Square(NamedTuple):
    text: str
    tone: Tone
    tip: str


class GridRow(NamedTuple):
    name: str
    squares: dict[int, Square]
    ready_at: int | None
    verdict: str


class LevelGrid(NamedTuple):
    levels: range
    steps: dict[int, list[str]]  # The skills that are advanced at each level.
    stages: dict[int, str]  # By the level at which each begins.
    rows: list[GridRow]
    bands: dict[Maximum, dict[int, LikelyRange]]
    summaries: dict[int, str]


def _square(outlook: Outlook, row: SpellOutlook, level: int) -> Square:
    hero, figure = outlook.heroes[level], row.figures[level]
    title = "" if figure == CANNOT_CAST else f"{hero.rules.failure.column_title} "
    tip = f"{row.spell.name} at XL {level}: {title}{fail_text(hero, figure)}."
    if level in row.affordable:
        return Square(str(figure), Tone.GOOD, tip)
    if level in row.reliable:
        price = hero.rules.casting.price(hero, row.spell)
        if price.hp:
            return Square("HP", Tone.WARN, f"{tip} It takes up to {price.hp} HP, of about {hero.build.max_hp}.")
        return Square("Pw", Tone.WARN, f"{tip} It needs {price.needs[1]} Pw, and you have about {hero.build.max_pw}.")
    limit = reliable_limit(outlook.plan.path, hero, row.spell)
    fair = _FAIR_FAIL if hero.rules.failure.can_fail else limit * _FAIR_COST_FACTOR
    return Square(bare_figure(figure), Tone.WARN if figure <= fair else Tone.BAD, tip)


def _is_ready_today(outlook: Outlook, row: SpellOutlook) -> bool:
    """Even before the steps that are planned for the present level."""
    now = outlook.future.now
    return row.ready_at == now.level and is_reliable(outlook.plan.path, now, row.spell)


def _verdict(outlook: Outlook, row: SpellOutlook) -> str:
    return "never" if not row.ready_at else "now" if _is_ready_today(outlook, row) else f"XL {row.ready_at}"


def _summary(outlook: Outlook, level: int) -> str:
    """What a level holds, for the line under the grid and for screen readers."""
    hero, about = outlook.heroes[level], "" if level == outlook.future.now.level else "about "
    pw, hp = (outlook.bands[maximum][level] for maximum in (Maximum.PW, Maximum.HP))
    bands = [f" ({span(band.low, band.high)})" if band.low < band.high else "" for band in (pw, hp)]
    text = f"At XL {level}: {about}{pw.likely:,} Pw{bands[0]} and {hp.likely:,} HP{bands[1]}"
    ready = [row.spell for row in outlook.spells if level in row.affordable]
    if not ready:
        return f"{text}."
    casts = casts_left(hero, hero.rules.casting.price(hero, ready[-1]))[0]
    return f"{text}, enough for {counted(casts, 'cast')} of {ready[-1].name}."


def level_grid(outlook: Outlook) -> LevelGrid:
    future = outlook.future
    steps: dict[int, list[str]] = {}
    for step in future.steps:
        if step.level:
            steps.setdefault(step.level, []).append(step.skill)
    rows = [
        GridRow(
            row.spell.name,
            {level: _square(outlook, row, level) for level in future.levels},
            row.ready_at,
            _verdict(outlook, row),
        )
        for row in outlook.spells
    ]
    stages = {level: future.loadout_at(level).name for level in (future.now.level, *future.stages)}
    summaries = {level: _summary(outlook, level) for level in future.levels}
    return LevelGrid(future.levels, steps, stages, rows, outlook.bands, summaries)


def path_lead(outlook: Outlook) -> Paragraph:
    spells = outlook.spells
    if not spells:
        return lead("Choose the spells that you want, to see when you could cast each.")
    ready = [row.ready_at for row in spells if row.ready_at]
    missed = [row.spell.name for row in spells if not row.ready_at]
    how = "In this order" if outlook.future.steps else "As things stand"
    whose = "" if outlook.plan.path.wanted else "known "
    if not ready:
        return lead(f"{how}, you can never rely on {listed(missed, 3, last='or')}.", Tone.WARN)
    is_now = all(_is_ready_today(outlook, row) for row in spells if row.ready_at)
    when = "now" if is_now else f"by XL {max(ready)}"
    if lapses := _lapses(outlook):
        when += f", but not on {listed((lapse.spell for lapse in lapses), 2, last='or')}"
        when += f" {lapses[0].levels}" if len(lapses) == 1 else " at some later levels"
    if missed:
        return lead(f"{how}, you can rely on {len(ready)} of your {len(spells)} {whose}spells {when}.")
    which = spells[0].spell.name if len(spells) == 1 else f"all of your {whose}spells"
    return lead(f"You can rely on {which} {when}." if is_now else f"{how}, you can rely on {which} {when}.")


class _Lapse(NamedTuple):
    spell: str
    levels: str
    cause: str


def _lapses(outlook: Outlook) -> list[_Lapse]:
    """A later stage's gear can spoil a spell that was reliable before it."""
    lapses = []
    for row in outlook.spells:
        lost = [level for level in row.figures if row.ready_at and level > row.ready_at and level not in row.reliable]
        if lost:
            first, back = lost[0], min((level for level in row.reliable if level > lost[0]), default=None)
            figure, until = fail_text(outlook.heroes[first], row.figures[first]), f" until XL {back}" if back else ""
            stage = outlook.future.loadout_at(first).name
            cause = f"From XL {first}, “{stage}” takes {row.spell.name} to {figure}, so you cannot rely on it{until}."
            levels = f"at XL {span(first, lost[-1])}" if back and back > lost[-1] else f"from XL {first}"
            lapses.append(_Lapse(row.spell.name, levels, cause))
    return lapses


def path_notes(outlook: Outlook) -> list[str]:
    hero = outlook.future.now
    looks = dict.fromkeys(piece.label for stage in outlook.future.stage_heroes for piece in unidentified(stage))
    notes = [f"Unidentified gear counts as the worst that it can be: {listed(looks)}."] if looks else []
    return [lapse.cause for lapse in _lapses(outlook)[:_MOST_LAPSES]] + notes + hero.rules.growth.notes(hero)


def level_table(outlook: Outlook) -> Table[int]:
    """A row a level, with all that the grid shows."""
    future = outlook.future

    def steps(level: int) -> Cell:
        taken = [step for step in future.steps if step.level == level]
        return Cell(", ".join(f"{step.skill} to {SKILL_LEVELS[step.rank].title()}" for step in taken))

    def maximum_column(maximum: Maximum) -> Column[int]:
        def cell(level: int) -> Cell:
            low, likely, high = outlook.bands[maximum][level]
            return Cell(f"{likely:,} ({span(low, high)})" if low < high else f"{likely:,}", likely)

        return Column(MAXIMUM_NAMES[maximum], cell, "000 (000–000)", tip="The average, and the range of 9 games in 10.")

    def spell_column(row: SpellOutlook) -> Column[int]:
        def cell(level: int) -> Cell:
            square, figure = _square(outlook, row, level), row.figures[level]
            short = ", too dear" if level in row.reliable - row.affordable else ""
            return Cell(fail_text(future.now, figure) + short, figure, square.tone, tip=square.tip)

        sample = fail_text(future.now, max(row.figures.values())) if not future.now.rules.failure.can_fail else "100 Pw"
        return Column(row.spell.name, cell, "10 Pw, too dear" if row.reliable - row.affordable else sample)

    columns: list[Column[int]] = [
        Column("XL", lambda level: Cell(str(level), level), "30"),
        words_column("Skills", steps, "enchantment to Skilled"),
        words_column("Loadout", lambda level: Cell(future.loadout_at(level).name), "Starting kit"),
        *map(maximum_column, Maximum),
        *map(spell_column, outlook.spells),
    ]
    return Table("Path", columns, future.levels)


def printed_path(outlook: Outlook) -> Prose:
    """For the printable page."""
    future = outlook.future
    events = [(step.level, f"Advance {step.skill} to {SKILL_LEVELS[step.rank].title()}") for step in future.steps]
    events += [(level, f"Change to the loadout {stage.name}") for level, stage in future.stages.items()]
    events += [(row.ready_at, f"You can rely on {row.spell.name}") for row in outlook.spells]
    rows = [head("", "XL", *MAXIMUM_NAMES.values())]
    for level, words in sorted(events, key=lambda event: event[0] or future.levels.stop):
        likely = [f"{outlook.bands[maximum][level].likely:,}" if level else "" for maximum in Maximum]
        rows.append(Row((words, str(level or "never"), *likely)))
    return [heading("Path"), Paragraph(path_lead(outlook).text), Grid(rows)]
