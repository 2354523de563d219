"""A game's own tables, for looking up."""

from functools import partial

from planner.catalog.catalog import Catalog
from planner.catalog.records import Role, Spell
from planner.reports.prose import Paragraph, Prose, heading, lead, notes
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, signed
from planner.rules.accuracy import Basis
from planner.rules.hero import Hero

_PENALTIES = {
    "Base": ("base", "What every spell starts with: a penalty, or in FIQHack a bonus."),
    "Emer-\ngency": ("healing", "Added for healing and other emergency spells."),
    "Shield": ("shield", "Added for any shield."),
    "Suit": ("suit", "Added for a metallic suit."),
    "Special\nbonus": ("special_bonus", "Added for the special spell."),
}


def roles_reference(catalog: Catalog) -> Table[Role]:
    def cap(school: str, role: Role) -> Cell:
        return Cell(role.skill_caps[school].title()) if school in role.skill_caps else Cell(NONE, tone=Tone.DIM)

    def penalty(field: str, role: Role) -> Cell:
        value = getattr(role.casting, field)
        return Cell(signed(value), value) if value else Cell("0", 0, Tone.DIM)

    columns: list[Column[Role]] = [
        words_column("Role", lambda role: Cell(role.name, bold=True), "Undead Slayer M", stretch=True)
    ]
    columns += [words_column(school, partial(cap, school), "Skilled") for school in catalog.schools]
    columns.append(words_column("Stat", lambda role: Cell((role.casting.stat or "worse").capitalize()), "Worse"))
    columns += [
        Column(title, partial(penalty, field), "−24", tip=tip)
        for title, (field, tip) in _PENALTIES.items()
        if any(getattr(role.casting, field) for role in catalog.roles.values())
    ]
    columns.append(words_column("Special spell", lambda role: Cell(role.casting.special or NONE), "detect monsters"))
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


_BASIS_SENTENCES = {
    Basis.RECORDED: "These agree with cases recorded from this version: {}.",
    Basis.SOURCE: "These were read from its source, and not recorded: {}.",
    Basis.MISSING: "These are not worked out: {}.",
}


def about_game(hero: Hero) -> Prose:
    rules, accuracy = hero.rules, hero.rules.accuracy
    return [
        lead(accuracy.version),
        *(
            Paragraph(sentence.format("; ".join(each.value for each in figures)))
            for basis, sentence in _BASIS_SENTENCES.items()
            if (figures := accuracy.figures_with(basis))
        ),
        *(
            Paragraph(f"For {each.value}, {accuracy.borrowed_from(each)}'s rule stands in, marked “Not exact”.")
            for each in accuracy.figures_with(Basis.BORROWED)
        ),
        heading("What the planner leaves out"),
        *(Paragraph(f"• {omission.text}") for omission in accuracy.left_out),
        *notes([*rules.casting.notes, *rules.memory.notes]),
    ]
