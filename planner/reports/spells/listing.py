"""Every spell in the game, as the window lists it."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto

from msgspec.structs import replace

from planner.advice.casting.prices import casts_left, effort
from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.reports.offer import Choice
from planner.reports.spell_table import SpellColumn, spell_table
from planner.reports.spells.columns import fail_range_column, memory_column, pays_in_hp, price_column, school_column
from planner.reports.table import Cell, Column, Table
from planner.reports.tones import Tone
from planner.reports.wording import NONE, mean, span
from planner.rules.hero import Hero

_FURTHER = (SpellColumn.PW_PER_SUCCESS, SpellColumn.FOOD, SpellColumn.CASTS_LEFT)


class Standing(IntEnum):
    KNOWN = auto()
    WANTED = auto()
    NEITHER = auto()


class SpellFilter(Enum):
    ALL = "All spells"
    POSSIBLE = "Hide impossible"
    CHOSEN = "Known or wanted"
    KNOWN = "Known only"


FILTER_CHOICES = [Choice(each.value, each) for each in SpellFilter]
_HEADINGS = {Standing.KNOWN: "Known", Standing.WANTED: "Wanted", Standing.NEITHER: "Other spells"}


def standings(plan: Plan) -> dict[str, Standing]:
    """Of the spells that are known or wanted. A wanted spell that has been learned counts as known."""
    return dict.fromkeys(plan.path.wanted, Standing.WANTED) | dict.fromkeys(plan.spells, Standing.KNOWN)


def _is_impossible(ranges: Ranges, spell: Spell) -> bool:
    hero = ranges.hero
    if hero.rules.failure.can_fail:
        return ranges.fail_or_cost(spell).least >= 100
    return ranges.fail_or_cost(spell).least > max(hero.build.max_pw, hero.build.pw)


def impossible_means(hero: Hero) -> str:
    if hero.rules.failure.can_fail:
        return "always fail"
    return f"{'are uncastable, or ' if hero.rules.failure.can_bar else ''}cost more than your maximum Pw"


def passes(shown: SpellFilter, standing: Standing, ranges: Ranges, spell: Spell) -> bool:
    if shown is SpellFilter.ALL or standing is Standing.KNOWN:
        return True
    if standing is Standing.WANTED:
        return shown is not SpellFilter.KNOWN
    return shown is SpellFilter.POSSIBLE and not _is_impossible(ranges, spell)


def _per_success(ranges: Ranges, printed: Column[Spell]) -> Column[Spell]:
    has_units = pays_in_hp(ranges.hero)

    def cell(spell: Spell) -> Cell:
        efforts = [effort(hero, spell) for hero in ranges.casters]
        if not (possible := [each for each in efforts if each]):
            return Cell(NONE, tone=Tone.DIM)
        costs = sorted(each.hp or each.pw for each in possible)
        text = "–".join(dict.fromkeys(map(mean, (costs[0], costs[-1])))) if all(efforts) else f"≥ {mean(costs[0])}"
        unit = (" HP" if possible[0].hp else " Pw") if has_units else ""
        return Cell(text + unit, costs[-1], Tone.WARN if possible[0].hp else Tone.PLAIN)

    return replace(
        printed,
        title="Cost per\nsuccess" if has_units else printed.title,
        cell=cell,
        sample="99.9–999" if ranges.pieces or has_units else printed.sample,
        tip="What it takes on average, failures included, until the spell works once.",
    )


def _casts_left(ranges: Ranges, printed: Column[Spell]) -> Column[Spell]:
    """Where skill and armour change the cost, an unidentified piece changes this too."""

    def cell(spell: Spell) -> Cell:
        counts = [n for hero in ranges.casters for n in casts_left(hero, hero.rules.casting.price(hero, spell))]
        if ranges.hero.build.spells.get(spell.name) == 0 or not max(counts):
            return Cell("0", 0, Tone.DIM)
        return Cell(span(min(counts), max(counts)), min(counts) + max(counts) / 1000)

    return replace(printed, cell=cell) if ranges.pieces else printed


def spell_list(plan: Plan, ranges: Ranges, groups: Mapping[str, Standing], *, further: bool) -> Table[Spell]:
    """`groups` puts each spell under its heading. `further` adds the columns that a small window has no room for."""
    hero = ranges.hero
    printed = spell_table(plan, hero)
    columns = {column.key: column for column in printed.columns}
    columns[SpellColumn.LEVEL] = replace(columns[SpellColumn.LEVEL], title="Level")
    columns[SpellColumn.SCHOOL] = school_column()
    columns[SpellColumn.FAIL_OR_COST] = fail_range_column(ranges)
    columns[SpellColumn.MEMORY] = memory_column(plan, hero)
    columns[SpellColumn.CASTS_LEFT] = _casts_left(ranges, columns[SpellColumn.CASTS_LEFT])
    if SpellColumn.PW in columns:
        columns[SpellColumn.PW] = price_column(hero)
        columns[SpellColumn.PW_PER_SUCCESS] = _per_success(ranges, columns[SpellColumn.PW_PER_SUCCESS])

    def group(spell: Spell) -> Standing:
        return groups.get(spell.name, Standing.NEITHER)

    return replace(
        printed,
        columns=[column for key, column in columns.items() if further or key not in _FURTHER],
        spare=(SpellColumn.SCHOOL, SpellColumn.LEVEL) if further else (),
        records=sorted(printed.records, key=group),
        heading=(lambda spell: _HEADINGS[group(spell)]) if groups else None,
    )
