"""Skill slots earned and spent, and what each school's next rank would buy."""

from enum import Enum, auto
from typing import NamedTuple

from planner.advice.casting.changes import Train
from planner.advice.jobs import Job
from planner.advice.path.outlook import is_reliable
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.character.build import MAX_LEVEL
from planner.character.plan import BuildPath
from planner.character.scales import SKILL_LEVELS
from planner.planning.skill_slots import level_with_slots, slots_in_hand
from planner.reports.effects import rank_changes
from planner.reports.path.rank_gains import gains_cell, gains_of, health_gain
from planner.reports.prose import Paragraph, Suggestion, lead, phrase
from planner.reports.spans import Span, strong
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_range_text
from planner.reports.wording import NONE, counted, fail_sample, listed
from planner.rules.hero import Hero

_GAIN_SAMPLE = "Once learned: restore ability 86% → 3% and 2 more"
_EFFECT_SAMPLE = "It goes from 6d4 + 6 to 6d4 + 12 HP."


class _Spare(Enum):
    """What these tables can do without where they are short of room."""

    FROM = auto()
    SLOTS = auto()
    LEVEL = auto()
    CASTS = auto()


class RankOffers(NamedTuple):
    table: Table[str]
    best: str  # The school whose next rank does the most.


def slots_lead(hero: Hero, path: BuildPath) -> Paragraph:
    rules = hero.rules.skills
    earned, spent = rules.slots_earned(hero), rules.slots_spent(hero)
    if not earned and not spent and not path.extra_slots:
        return lead(f"At XL {hero.level} you have no skill slots yet. Each new level brings one.")
    text = f"By XL {hero.level} you have earned {counted(earned, 'skill slot')} and spent {spent or 'none'}"
    if spent > earned + max(path.extra_slots, rules.crowning_slots):
        return lead(f"{text}, which is more than the game allows.", Tone.WARN)
    return lead(f"{text}. You have {slots_in_hand(hero, path) or 'none'} free.")


def _next_rank(hero: Hero, school: str) -> Train | None:
    return Train(school, hero.trained(school) + 1) if hero.trained(school) < hero.caps.get(school, 0) else None


def _spells_of(hero: Hero, school: str) -> list[Spell]:
    return sorted((s for s in hero.catalog.spells.values() if s.school == school), key=lambda spell: spell.level)


def _sooner(before: Hero, after: Hero, path: BuildPath, spell: Spell) -> str:
    """How the level at which the spell becomes reliable moves, in the gear of today."""
    levels = range(before.level, MAX_LEVEL + 1)
    old, new = (
        next((level for level in levels if is_reliable(path, hero.changed(level=level), spell)), None)
        for hero in (before, after)
    )
    if old == new:
        return ""
    return f"{spell.name} is reliable from XL {new}, {f'not {old}' if old else 'in place of never'}"


def _buys(hero: Hero, path: BuildPath, step: Train) -> tuple[Cell, int]:
    """And a score. Where it does nothing for the player's spells, it may for others, or out of armour."""
    spells, figure = _spells_of(hero, step.skill), hero.rules.failure.fail_or_cost
    mine = [spell for spell in spells if spell.name in (*hero.build.spells, *path.wanted)]
    unarmoured = hero.changed(worn=tuple(piece.item for piece in hero.worn if piece not in hero.armour))
    cases = ((hero, mine, "", 1000), (hero, spells, "Once learned: ", 10), (unarmoured, spells, "Out of armour: ", 1))
    for before, group, opening, weight in cases:
        after = step.of(before)
        phrases = gains_of(before, after, group)
        phrases = phrases or [(Span(text),) for spell in group if (text := _sooner(before, after, path, spell))]
        if phrases:
            fall = sum(figure(before, spell) - figure(after, spell) for spell in group)
            return gains_cell(phrases, opening), weight * (fall + len(phrases))
    return Cell("Nothing, at any level", tone=Tone.DIM), 0


def rank_offers(hero: Hero, path: BuildPath, known: tuple[str, ...]) -> Job[RankOffers]:
    hero, schools = hero.changed(spells=dict.fromkeys(known, 1)), hero.catalog.schools
    steps = {school: step for school in schools if (step := _next_rank(hero, school))}
    level_with, buys = level_with_slots(hero, slots_in_hand(hero, path)), {}
    for school, step in steps.items():
        buys[school] = _buys(hero, path, step)
        yield

    def ranks(school: str) -> Cell:
        if school not in hero.caps:
            return Cell("Restricted", tone=Tone.DIM)
        now = SKILL_LEVELS[hero.trained(school)].title()
        if school not in steps:
            return Cell(f"{now}, your cap", tone=Tone.DIM)
        return Cell(f"{now} → {SKILL_LEVELS[steps[school].rank].title()}")

    def slots(school: str) -> Cell:
        return Cell(str(cost := steps[school].slots(hero)), cost) if school in steps else BLANK

    def when(school: str) -> Cell:
        if school not in steps:
            return BLANK
        level = level_with(steps[school].slots(hero))
        return Cell("now" if level == hero.level else f"XL {level}" if level else "never", level)

    columns: list[Column[str]] = [
        words_column("School", lambda school: Cell(school, bold=True, school=school), "MMenchantment"),
        words_column("Next rank", ranks, "Unskilled → Basic"),
        Column("Slots", slots, "Slots", key=_Spare.SLOTS),
        Column("From", when, "XL 30", tip="The first level at which you have the slots.", key=_Spare.FROM),
        words_column("What it buys", lambda s: buys[s][0] if s in buys else BLANK, _GAIN_SAMPLE, stretch=True),
    ]
    best = max(buys, key=lambda school: buys[school][1], default=schools[0])
    return RankOffers(Table("What the next rank buys", columns, schools, spare=tuple(_Spare)), best)


def next_rank_offer(hero: Hero, school: str) -> list[Suggestion]:
    if not (step := _next_rank(hero, school)):
        return []
    rules, rank = hero.rules.skills, SKILL_LEVELS[step.rank].title()
    price = f"{counted(step.slots(hero), 'slot')} and {rules.practice[step.rank]:,} practice in all"
    detail = "Slots here are advice, never a limit. The ranks that your role can start with are free."
    if scrolls := rules.practice_scrolls.get(school):
        detail = f"A scroll of {listed(scrolls, last='or')} also gives 1 practice, or 2 if it is blessed."
    health = health_gain(hero, step.of(hero), _spells_of(hero, school)[0])
    sentence = phrase(f"{rank} in ", strong(school), f" takes {price}.", f" It brings {health}." if health else "")
    return [Suggestion(sentence, detail, f"Set to {rank}", step.action())]


def school_table(hero: Hero, school: str) -> Table[Spell]:
    """Each of the school's spells at every rank that is still to come."""
    rank, step = hero.trained(school), _next_rank(hero, school)

    def at_rank(name: str) -> Column[Spell]:
        ranges = Ranges(hero.with_skill(school, name))
        return Column(
            name.title(),
            lambda s: Cell(fail_range_text(hero, ranges.fail_or_cost(s)), ranges.fail_or_cost(s).most),
            fail_sample(hero),
        )

    def name(spell: Spell) -> Cell:
        known = spell.name in hero.build.spells
        return Cell(spell.name, bold=known, tip="You know this spell." if known else "")

    def casts(spell: Spell) -> Cell:
        count = hero.rules.skills.casts_to_advance(spell, rank)
        return Cell(str(count), count)

    def gains(spell: Spell) -> Cell:
        text = " ".join(rank_changes(hero, spell, step.rank)) if step else ""
        return Cell(text, tip=text) if text else Cell(NONE, tone=Tone.DIM)

    columns: list[Column[Spell]] = [
        words_column("Spell", name, "detect monsters"),
        Column("Level", lambda spell: Cell(str(spell.level), spell.level), "7", key=_Spare.LEVEL),
        *map(at_rank, SKILL_LEVELS[rank : max(hero.caps.get(school, 0), rank) + 1]),
    ]
    if step:
        tip = "Successful casts of this spell alone, from the start of your rank to the next."
        columns.append(Column("Casts to\nadvance", casts, "100", tip=tip, key=_Spare.CASTS))
    columns.append(
        words_column("The next rank also brings" if step else "", gains, _EFFECT_SAMPLE if step else "", stretch=True)
    )
    return Table(f"{school.capitalize()} spells by rank", columns, _spells_of(hero, school), spare=tuple(_Spare))
