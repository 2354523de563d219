"""The whole character in brief, for printing."""

from msgspec.structs import replace

from planner.advice.unidentified import Ranges
from planner.catalog.records import Spell
from planner.character.build import carried_names
from planner.character.plan import Plan
from planner.character.scales import from_scale
from planner.planning.present import known_spells
from planner.reports.defence import defence_figures, properties_in_order
from planner.reports.doubts import ON_THE_SHEET, not_exact_sentence
from planner.reports.prose import Grid, Paragraph, Prose, Row, head, heading, lead, notes
from planner.reports.spells.listing import spell_list
from planner.reports.table import Table
from planner.reports.tones import Tone
from planner.reports.wording import item_name, listed, race_and_role, sentence
from planner.rules.accuracy import FigureKind
from planner.rules.hero import Hero
from planner.rules.legality import warnings


def title(hero: Hero) -> str:
    return f"level {hero.level} {race_and_role(hero)}, {hero.catalog.title}"


def _attributes(hero: Hero) -> str:
    names = hero.rules.attributes.shown(hero)
    return " · ".join(f"{name.capitalize()} {from_scale(name, hero.attribute(name))}" for name in names)


def known_table(plan: Plan, hero: Hero) -> Table[Spell]:
    name, *rest = spell_list(plan, Ranges(hero), {}, further=True).columns
    plain = replace(name, cell=lambda spell: name.cell(spell)._replace(checked=None))
    return Table("Known spells", [plain, *rest], known_spells(hero))


def _path(plan: Plan) -> Prose:
    from planner.advice.jobs import finish  # Only the printed page needs these.
    from planner.advice.path.outlook import outlook_of
    from planner.reports.path.levels import printed_path

    return printed_path(finish(outlook_of(plan))) if plan.path.wanted or plan.path.steps else []


def character_prose(plan: Plan, hero: Hero) -> Prose:
    build, spells = hero.build, known_table(plan, hero)
    gear = [f"{piece.slot}: {item_name(piece.item)}" for piece in hero.worn]
    gear += [f"wielded: {item_name(build.wielded)}"] if build.wielded else []
    gear += [f"carried: {name}" for name in carried_names(build)]
    gear += [f"spirit bound: {name}" for name in build.spirits]
    skills = (f"{skill} {level.title()}" for skill, level in build.skills.items())
    rows = [head(*(column.title.replace("\n", " ") for column in spells.columns))]
    rows += [Row(tuple(column.cell(spell).words for column in spells.columns)) for spell in spells.records]
    return [
        lead(sentence(title(hero))),
        Paragraph(
            f"Turn {build.turn:,} · HP {build.hp}/{build.max_hp} · Pw {build.pw}/{build.max_pw} · {_attributes(hero)}"
        ),
        Paragraph(f"{' · '.join(defence_figures(hero))} · MC {hero.mc} · armour weighs {hero.weight}"),
        *(Paragraph(text, Tone.WARN) for text in warnings(hero)),
        *(Paragraph(text, Tone.WARN) for text in [not_exact_sentence(hero, (FigureKind.FAIL, *ON_THE_SHEET))] if text),
        heading(f"Loadout: {plan.loadout.name}"),
        Grid([Row((line,)) for line in gear or ["nothing"]]),
        Paragraph(f"Properties: {listed(properties_in_order(hero.properties)) or 'none'}."),
        heading("Skills"),
        Paragraph(", ".join(skills) or "None."),
        heading("Known spells"),
        Grid(rows) if spells.records else Paragraph("None."),
        *_path(plan),
    ]


def start_prose(hero: Hero) -> Prose:
    build = hero.build
    kit = [item_name(item) for item in (*build.worn, *filter(None, [build.wielded]))]
    pw = f"{build.max_pw:,}" if build.pw == build.max_pw else f"{build.pw:,} of {build.max_pw:,}"
    return [
        lead(sentence(title(hero))),
        Paragraph(f"HP {build.max_hp} · Pw {pw} · {' · '.join(defence_figures(hero))} · {_attributes(hero)}"),
        Paragraph(f"Kit: {listed(kit) or 'nothing'}."),
        Paragraph(f"Spells: {listed(build.spells) or 'none'}."),
        *notes(
            [
                "This is a typical start: median attributes, the commonest kit and likely spells. Yours will "
                "differ, so set it on the sheet or paste it from the game."
            ]
        ),
    ]
