"""A game's roles and races, ranked by the level at which they come to the wanted spells."""

from collections.abc import Sequence

from planner.advice.path.roles import RoleOutlook
from planner.reports.prose import Paragraph, lead
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, listed
from planner.rules.hero import Hero


def _name(hero: Hero, row: RoleOutlook) -> str:
    return f"{hero.catalog.races[row.race].adjective} {row.role}"


def roles_lead(hero: Hero, ranking: Sequence[RoleOutlook]) -> Paragraph:
    if not ranking:
        return lead("Choose the spells that you want, to see which role gets to them first.")
    best = ranking[0]
    tied = [row for row in ranking if row.standing == best.standing]
    first = listed(dict.fromkeys(row.role for row in tied), 3) if tied[1:] else _name(hero, best)
    if not best.missed:
        return lead(f"The {first} can rely on them all soonest, by XL {best.last_level}.")
    if best.last_level is None:
        return lead("No role of this game can rely on any of these spells.", Tone.WARN)
    return lead(f"No role gets them all. The {first} would lack only {listed(best.missed, 3)}.")


def roles_table(hero: Hero, ranking: Sequence[RoleOutlook]) -> Table[RoleOutlook]:
    def name(row: RoleOutlook) -> Cell:
        is_mine = (row.role, row.race) == (hero.role, hero.race)
        return Cell(_name(hero, row), bold=is_mine, badge="you" if is_mine else "")

    def all_by(row: RoleOutlook) -> Cell:
        if row.missed:
            return Cell(f"lacks {len(row.missed)}", 100 + len(row.missed), Tone.BAD, tip=listed(row.missed))
        return Cell(f"XL {row.last_level}", row.last_level, bold=True)

    def spell_column(spell: str) -> Column[RoleOutlook]:
        def cell(row: RoleOutlook) -> Cell:
            level = row.reliable_at[spell]
            return Cell(str(level), level, heat=level / 40) if level else Cell(NONE, None, Tone.DIM, tip="Never.")

        return Column(spell.replace(" ", "\n", 1), cell, "30", tip=f"The first level at which {spell} is reliable.")

    columns: list[Column[RoleOutlook]] = [
        words_column("Hero", name, "doppelganger Necromancer"),
        Column("All by", all_by, "lacks 10"),
        Column("Slots", lambda row: Cell(str(row.slots), row.slots), "29", tip="The skill slots that it takes."),
        *map(spell_column, ranking[0].reliable_at if ranking else ()),
    ]
    return Table("Roles by level", columns, ranking, "")
