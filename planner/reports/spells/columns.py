"""Columns that the window's tables of spells share."""

from msgspec.structs import replace

from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.character.plan import Plan
from planner.planning.present import hero_in_game
from planner.reports.doubts import NOT_EXACT, not_exact_sentence
from planner.reports.spell_table import SpellColumn, fail_cell, fail_column, memory_cell
from planner.reports.table import Cell, Column, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import fail_or_else, fail_range_text, spell_doubt
from planner.reports.wording import fail_sample, fail_text, span
from planner.rules.accuracy import FigureKind
from planner.rules.hero import Hero


def doubt_about(plan: Plan, ranges: Ranges, spell: Spell) -> str:
    """The other figures that unidentified gear allows, and the way to find out. Empty where the figure is certain."""
    doubt = spell_doubt(ranges, spell, hero_in_game(plan)) if ranges.pieces else ""
    return doubt and f"{ranges.hero.rules.failure.column_title} is {doubt}"


def fail_range_cell(ranges: Ranges, spell: Spell) -> Cell:
    """As `fail_cell`, but a range where an unidentified piece counts, toned by its worse end."""
    hero = ranges.hero
    if not ranges.pieces:
        return fail_cell(hero, spell)
    figures = ranges.fail_or_cost(spell)
    cell = fail_cell(hero, spell, figures.most)
    return (
        cell._replace(text=fail_range_text(hero, figures), tip=fail_or_else(ranges, spell)) if figures.varies else cell
    )


def fail_range_column(ranges: Ranges, *, marked: bool = True) -> Column[Spell]:
    """`marked` is false for a table so narrow that a line above it must say what is not exact."""
    hero = ranges.hero
    widest = f"{fail_text(hero, 100)} "
    sample = f"9–{widest}" if ranges.pieces else f"{widest} "
    column = replace(
        fail_column(hero),
        cell=lambda spell: fail_range_cell(ranges, spell),
        sample=sample if hero.rules.failure.can_fail else fail_sample(hero),
        key=SpellColumn.FAIL_OR_COST,
    )
    why = not_exact_sentence(hero, (FigureKind.FAIL,))
    return _marked_not_exact(column, why) if why and marked else column


def _marked_not_exact(column: Column[Spell], why: str) -> Column[Spell]:
    def cell(spell: Spell) -> Cell:
        plain = column.cell(spell)
        return plain._replace(badge=NOT_EXACT, tip=f"{plain.tip} {why}".strip())

    return replace(column, cell=cell, sample=f"{column.sample}  {NOT_EXACT}", tip=f"{column.tip} {why}")


def school_column() -> Column[Spell]:
    return words_column(
        "School", lambda spell: Cell(spell.school, school=spell.school), "M enchantment", key=SpellColumn.SCHOOL
    )


def pays_in_hp(hero: Hero) -> bool:
    """Whether even a hero with Pw to spare pays for ordinary spells with HP."""
    return hero.rules.casting.price(hero, hero.catalog.spells["light"]).hp > 0


def price_column(hero: Hero) -> Column[Spell]:
    """Headed Pw; or for a hero who pays in HP, headed Cost, with a unit in each cell."""
    has_units = pays_in_hp(hero)

    def cell(spell: Spell) -> Cell:
        price = hero.rules.casting.price(hero, spell)
        if price.hp:
            return Cell(f"{price.hp} HP", price.hp, Tone.WARN)
        return Cell(span(*price.pw.span()) + (" Pw" if has_units else ""), price.cast.pw)

    sample = "35–105" if has_units or hero.has("amulet") else "35"
    return Column("Cost" if has_units else "Pw", cell, sample, tip="What a successful cast takes.", key=SpellColumn.PW)


def memory_column(plan: Plan, hero: Hero) -> Column[Spell]:
    cells = {name: memory_cell(plan, hero, hero.catalog.spells[name]) for name in plan.spells}
    widest = max((cell.text for cell in cells.values()), key=len, default="")
    return Column(
        "Memory",
        lambda spell: cells.get(spell.name) or memory_cell(plan, hero, spell),
        "".join("9" if each.isdigit() else each for each in max("99,999", widest, key=len)),
        tip="The turns until the spell is forgotten.",
        key=SpellColumn.MEMORY,
    )
