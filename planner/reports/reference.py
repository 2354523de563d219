"""A game's own tables, for looking up."""

from collections.abc import Collection
from functools import partial

from planner.catalog.catalog import Catalog
from planner.catalog.records import Role, Spell
from planner.reports.prose import LINE_BREAK, Paragraph, Prose, heading, lead, notes, phrase
from planner.reports.spans import Span
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, signed
from planner.rules.accuracy import Basis, FigureKind
from planner.rules.hero import Hero

_PENALTIES = {
    "Base": ("base", "What every spell starts with: a penalty to Fail, or where spells never fail a bonus."),
    "Healing": ("healing", "Added for healing and other emergency spells."),
    "Shield": ("shield", "Added for any shield."),
    "Suit": ("suit", "Added for a metallic suit."),
    "Special\nbonus": ("special_bonus", "Added for the special spell."),
}
_CAP_HEAT = {"basic": 0.5, "skilled": 0.25}


def _role_column(catalog: Catalog) -> Column[Role]:
    return words_column("Role", lambda role: Cell(role.name, bold=True), max(catalog.roles, key=len))


def skill_caps_table(catalog: Catalog) -> Table[Role]:
    def cap(school: str, role: Role) -> Cell:
        rank = role.skill_caps.get(school)
        return Cell(rank.title(), heat=_CAP_HEAT.get(rank, 0)) if rank else Cell(NONE, tone=Tone.DIM)

    columns = [words_column(school, partial(cap, school), "Skilled") for school in catalog.schools]
    return Table(f"Skill caps in {catalog.title}", [_role_column(catalog), *columns], list(catalog.roles.values()))


def casting_table(catalog: Catalog) -> Table[Role]:
    def penalty(field: str, role: Role) -> Cell:
        value = getattr(role.casting, field)
        return Cell(signed(value), value) if value else Cell("0", 0, Tone.DIM)

    columns = [_role_column(catalog)]
    columns.append(words_column("Stat", lambda role: Cell((role.casting.stat or "varies").capitalize()), "Varies"))
    columns += [
        Column(title, partial(penalty, field), "−24", tip=tip)
        for title, (field, tip) in _PENALTIES.items()
        if any(getattr(role.casting, field) for role in catalog.roles.values())
    ]
    if any(role.casting.special for role in catalog.roles.values()):
        columns.append(
            words_column("Special spell", lambda role: Cell(role.casting.special or NONE), "detect monsters")
        )
    return Table(f"Roles of {catalog.title}", columns, list(catalog.roles.values()))


def spells_reference(here: Catalog, there: Catalog) -> Table[str]:
    def cell(catalog: Catalog, field: str, name: str) -> Cell:
        spell: Spell | None = catalog.spells.get(name)
        if spell is None:
            return Cell(NONE, tone=Tone.DIM)
        value, base = getattr(spell, field), getattr(here.spells.get(name, spell), field)
        differs = value != base
        return Cell(
            str(value),
            value if field == "level" else None,
            Tone.WARN if differs else Tone.PLAIN,
            bold=differs,
            badge="≠" if differs else "",
        )

    columns: list[Column[str]] = [words_column("Spell", Cell, "detect monsters MM", stretch=True)]
    for catalog in (here, there):
        columns += [
            Column(f"Level\n{catalog.title}", partial(cell, catalog, "level"), "7"),
            words_column(f"School\n{catalog.title}", partial(cell, catalog, "school"), "enchantment M"),
        ]
    return Table("Spells in two games", columns, sorted({*here.spells, *there.spells}))


_BASIS_HEADINGS = {
    Basis.RECORDED: "Checked against recordings of this version",
    Basis.SOURCE: "Read from its source code, but not checked against recordings",
    Basis.MISSING: "Not worked out",
}


def _names_of(hero: Hero, figures: Collection[FigureKind]) -> str:
    """Of those that this game has."""
    absent = None if hero.rules.reduction.exists else FigureKind.REDUCTION
    return " · ".join(kind.value for kind in FigureKind if kind in figures and kind is not absent)


def evidence_prose(hero: Hero) -> Prose:
    accuracy = hero.rules.accuracy
    prose: Prose = [lead(accuracy.version)]
    for basis, title in _BASIS_HEADINGS.items():
        if figures := _names_of(hero, accuracy.figures_with(basis)):
            prose += [heading(title), Paragraph(figures)]
    return [
        *prose,
        *(
            Paragraph(f"For {each.value}, {accuracy.borrowed_from(each)}'s rule stands in, marked “Not exact”.")
            for each in accuracy.figures_with(Basis.BORROWED)
        ),
    ]


def omissions_prose(hero: Hero) -> Prose:
    """Each thing that is left out, with the figures that it may change."""
    prose: Prose = []
    for omission in hero.rules.accuracy.left_out:
        figures = _names_of(hero, omission.figures)
        effect = f"{LINE_BREAK}Affects {figures}" if figures else ""
        prose.append(phrase(omission.text, Span(effect, Tone.DIM)))
    return prose


def game_notes_prose(hero: Hero) -> Prose:
    rules = hero.rules
    texts = (*rules.casting.notes, *rules.memory.notes, *rules.memory.notes_by_role.values(), *rules.books.notes)
    return [Paragraph(text) for text in texts] or notes(["There are no notes on casting or books for this game."])
