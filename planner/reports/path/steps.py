"""The order of skills, a row a step."""

from enum import Enum, auto
from typing import NamedTuple

from planner.advice.path.outlook import Outlook
from planner.advice.path.practice import cheapest_drill
from planner.catalog.records import Spell
from planner.character.scales import RANKS, SKILL_LEVELS
from planner.planning.skill_slots import TimedStep
from planner.reports.path.rank_gains import gains_cell, gains_of, gains_sentence
from planner.reports.prose import Paragraph
from planner.reports.spans import Span, strong
from planner.reports.table import BLANK, Cell, Column, Table, mixed_cell, words_column
from planner.reports.tones import Tone
from planner.reports.wording import counted, listed
from planner.rules.hero import Hero


class _Spare(Enum):
    PRACTICE = auto()


class StepRow(NamedTuple):
    skill: str
    rank: int


def _hero_before(outlook: Outlook, step: TimedStep) -> Hero:
    hero = outlook.heroes[step.level or outlook.future.levels[-1]]
    return hero.with_skill(step.skill, SKILL_LEVELS[step.rank - 1])


def _practice(outlook: Outlook, step: TimedStep) -> Cell:
    hero, plan = _hero_before(outlook, step), outlook.plan
    rules = hero.rules.skills
    points = rules.practice[step.rank] - rules.practice[step.rank - 1]
    tips = [f"From the start of the rank below, it takes {points:,} more practice."]
    if scrolls := rules.practice_scrolls.get(step.skill):
        tips.append(f"A scroll of {listed(scrolls, last='or')} gives 1, or 2 if it is blessed.")
    if step.skill not in hero.catalog.schools:
        return Cell(f"{points:,} practice", tip=tips[0])
    drill = cheapest_drill(hero, step.skill, {*plan.spells, *plan.path.wanted})
    if drill is None:
        return Cell("No spell works yet", tone=Tone.WARN, tip=" ".join(tips))
    tips.append(f"The cheapest way is {drill.spell.name}: about {drill.tries:,.0f} tries and {drill.pw:,.0f} Pw.")
    if drill.spell.name not in plan.spells:
        tips.append("You do not know that spell yet.")
    return Cell(f"{counted(drill.casts, 'cast')} of {drill.spell.name}", tip=" ".join(tips))


def _spells_helped(outlook: Outlook, step: TimedStep) -> list[Spell]:
    now = outlook.future.now
    return [row.spell for row in outlook.spells if step.skill in now.rules.failure.skills_read(now, row.spell)]


def _gains(outlook: Outlook, step: TimedStep) -> list[tuple[Span, ...]]:
    before = _hero_before(outlook, step)
    return gains_of(before, before.with_skill(step.skill, SKILL_LEVELS[step.rank]), _spells_helped(outlook, step))


def _buys(outlook: Outlook, step: TimedStep) -> Cell:
    if phrases := _gains(outlook, step):
        return gains_cell(phrases)
    return Cell("Nothing yet: a step on the way", tone=Tone.DIM) if _spells_helped(outlook, step) else BLANK


def step_sentence(outlook: Outlook, row: StepRow | None) -> Paragraph:
    """All that the chosen step buys."""
    step = next((step for step in outlook.future.steps if (step.skill, step.rank) == row), None)
    if step is None:
        return Paragraph("")
    return gains_sentence(f"{SKILL_LEVELS[step.rank].title()} in {step.skill} buys ", _gains(outlook, step))


def steps_table(outlook: Outlook) -> Table[StepRow]:
    """Steps that the hero has taken stay in view, ticked off."""
    now = outlook.future.now
    pending = {StepRow(step.skill, step.rank): step for step in outlook.future.steps}
    planned = dict.fromkeys(StepRow(step.skill, RANKS[step.rank]) for step in outlook.plan.path.steps)
    done = [row for row in planned if row.rank <= now.trained(row.skill)]

    def when(row: StepRow) -> Cell:
        if row not in pending:
            return Cell("✓ Done", tone=Tone.GOOD)
        if (level := pending[row].level) is None:
            return Cell("Never", tone=Tone.BAD, tip="You will not have the slots for it, even at XL 30.")
        return Cell("Now" if level == now.level else f"XL {level}")

    def words(row: StepRow) -> Cell:
        tone = Tone.PLAIN if row in pending else Tone.DIM
        return mixed_cell(strong(row.skill, tone), Span(f" to {SKILL_LEVELS[row.rank].title()}", tone))

    def slots(row: StepRow) -> Cell:
        return Cell(str(pending[row].slots), pending[row].slots) if row in pending else BLANK

    columns: list[Column[StepRow]] = [
        words_column("Advance", words, "enchantment to Skilled "),
        words_column("When", when, "✓ Done"),
        Column("Slots", slots, "3"),
        words_column(
            "Practice",
            lambda row: _practice(outlook, pending[row]) if row in pending else BLANK,
            "60 casts of detect monsters",
            tip="The cheapest way to the practice that the step needs, from the start of the rank below.",
            key=_Spare.PRACTICE,
        ),
        words_column(
            "What it buys",
            lambda row: _buys(outlook, pending[row]) if row in pending else BLANK,
            "identify 86% → 3% and 2 more gains",
            stretch=True,
        ),
    ]
    return Table("Order of skills", columns, [*done, *pending], "No step is planned yet.", spare=tuple(_Spare))


def slots_summary(outlook: Outlook) -> str:
    now, path, steps = outlook.future.now, outlook.plan.path, outlook.future.steps
    rules, last = now.rules.skills, outlook.heroes[outlook.future.levels[-1]]
    text = f"You have earned {counted(rules.slots_earned(now), 'slot')} and spent {rules.slots_spent(now)}"
    text += f". By XL 30 you will have earned {rules.slots_earned(last)}." if now.level < last.level else "."
    if steps:
        text += f" These steps take {sum(step.slots for step in steps)}."
    return text + (f" The first {path.kept_slots} to come are kept for weapons." if path.kept_slots else "")
