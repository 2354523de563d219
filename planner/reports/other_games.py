"""The same character in another game, and every role against every spell."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, partial

from planner.advice.unidentified import Ranges
from planner.catalog.catalog import Catalog
from planner.catalog.records import Spell
from planner.character.scales import SKILL_LEVELS
from planner.planning.starting import starting_build
from planner.reports.armour.changes import spell_cell
from planner.reports.prose import Paragraph, Prose, heading, lead, phrase, working_grid
from planner.reports.spans import strong
from planner.reports.spell_table import SPELL_SAMPLE, distance_from_best, in_order
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import spell_doubt
from planner.reports.wording import (
    NONE,
    bare_figure,
    capitalised,
    change_tone,
    fail_sample,
    fail_text,
    listed,
    number,
    signed,
    span,
)
from planner.rules.failure import CANNOT_CAST
from planner.rules.games import hero_of
from planner.rules.hero import Hero
from planner.rules.working import Operation, Working


class Kit(StrEnum):
    NONE = "no armour"
    STARTING = "each role's starting kit"
    THIS = "this loadout"


class Training(StrEnum):
    AT_CAPS = "skills and attributes at their caps"
    STARTING = "starting skills and attributes"


def _short(catalog: Catalog) -> str:
    return catalog.title.replace(" ", "\n", 1) if catalog.title.count(" ") == 1 else catalog.title


def two_games_table(here: Hero, there: Hero) -> Table[Spell]:
    ranges_here, ranges_there = Ranges(here), Ranges(there)

    @cache
    def cell_here(name: str) -> Cell:
        return spell_cell(ranges_here, here.catalog.spells[name])

    @cache
    def cell_there(name: str) -> Cell:
        other = there.catalog.spells.get(name)
        return spell_cell(ranges_there, other) if other else Cell("no such spell", tone=Tone.DIM)

    def change(spell: Spell) -> Cell:
        key, base = cell_there(spell.name).key, cell_here(spell.name).key
        if key is None or base is None or (ranges_here.pieces and ranges_here.fail_or_cost(spell).varies):
            return BLANK
        if CANNOT_CAST in (key, base):
            return BLANK
        return Cell(signed(int(key - base)) if key != base else NONE, key - base, change_tone(key - base))

    columns: list[Column[Spell]] = [
        words_column("Spell", lambda s: Cell(s.name, bold=s.name in here.build.spells), SPELL_SAMPLE, stretch=True),
        Column(_short(here.catalog), lambda spell: cell_here(spell.name), fail_sample(here)),
        Column(_short(there.catalog), lambda spell: cell_there(spell.name), "no such spell"),
    ]
    if here.rules.failure.menu_column is there.rules.failure.menu_column:
        columns.append(Column("Change", change, "−100"))
    known_first = sorted(in_order(here.catalog), key=lambda spell: spell.name not in here.build.spells)
    return Table("The same character in two games", columns, known_first)


def _steps(working: Working) -> Iterator[str]:
    """Without the limits, and the figures that later parts begin at, since those follow from the other steps."""
    for place, (title, terms) in enumerate(working.sections.items()):
        for term in terms:
            if term.operation is Operation.ADD:
                yield f"{term.label} ({title} {signed(term.amount)})"
            elif term.operation is Operation.START and not place:
                yield f"{term.label} ({title} {number(term.low)})"
            elif term.operation in (Operation.START, Operation.BECOME):
                yield term.label


def _what_differs(workings: dict[str, Working]) -> Prose:
    """For games that work a figure out in the same parts: each step that only one of them takes."""
    if len(workings) < 2 or len({tuple(working.sections) for working in workings.values()}) > 1:
        return []
    steps = {title: list(_steps(working)) for title, working in workings.items()}
    shared = set.intersection(*map(set, steps.values()))
    own = {title: [step for step in each if step not in shared] for title, each in steps.items()}
    return [phrase(strong(f"Only in {title}: "), f"{'; '.join(each)}.") for title, each in own.items() if each]


def two_games_prose(here: Hero, there: Hero, spell: Spell, dropped: list[str]) -> Prose:
    shown, workings = [], dict[str, Working]()
    prose: Prose = []
    for hero in (here, there):
        if other := hero.catalog.spells.get(spell.name):
            working = workings[hero.catalog.title] = Working()
            hero.rules.failure.fail_or_cost(hero, other, working)
            fail = " Fail" if hero.rules.failure.can_fail else ""
            shown.append(f"{spell_cell(Ranges(hero), other).text}{fail} in {hero.catalog.title}")
            prose += [heading(hero.catalog.title), working_grid(working)]
    text = f"{capitalised(spell.name)}: {listed(shown)}."
    ac = f"Your AC is {span(*Ranges(here).ac)} here and {span(*Ranges(there).ac)} there."
    places = [(each, place) for each, place in ((here, "here"), (there, "there")) if each.rules.reduction.exists]
    if places:
        ac += f" Your DR is {listed(f'{span(*Ranges(each).dr)} {place}' for each, place in places)}."
    doubt = spell_doubt(Ranges(here), spell)
    left = [Paragraph(f"Not carried over: {listed(dropped, 8)}.", Tone.WARN)] if dropped else []
    doubts = [Paragraph(f"Here it is {doubt}", Tone.WARN)] if doubt else []
    return [lead(text), *_what_differs(workings), Paragraph(ac), *doubts, *left, *prose]


def roles_table(hero: Hero, level: int, kit: Kit, growth: Training) -> Table[Spell]:
    catalog = hero.catalog

    @cache
    def role_hero(role: str) -> Hero:
        race = hero.race if hero.race in catalog.roles[role].races else None
        other = hero_of(starting_build(catalog.game, role, race)).changed(level=level)
        if kit != Kit.STARTING:
            other = other.changed(
                worn=hero.build.worn if kit == Kit.THIS else (), wielded=hero.build.wielded if kit == Kit.THIS else None
            )
        if growth == Training.AT_CAPS:
            skills = {skill: SKILL_LEVELS[cap] for skill, cap in other.caps.items()}
            other = other.changed(skills=skills, attributes=other.build.attributes | other.profile.ceilings)
        return other

    def cell(role: str, spell: Spell) -> Cell:
        other = role_hero(role)
        value = other.rules.failure.fail_or_cost(other, other.catalog.spells[spell.name])
        tip = f"{role} ({other.race}), {spell.name}: {fail_text(other, value)}"
        return Cell(bare_figure(value), value, heat=distance_from_best(other, spell, value), tip=tip)

    columns: list[Column[Spell]] = [
        words_column("Spell", lambda spell: Cell(spell.name), "detect monsters", stretch=True)
    ]
    widest = "100" if hero.rules.failure.can_fail else "1000"
    columns += [Column(role.code, partial(cell, role.name), widest, tip=role.name) for role in catalog.roles.values()]
    return Table(f"{hero.rules.failure.column_title} by role", columns, in_order(catalog))
