"""The best outfits, and the wardrobe."""

from collections.abc import Callable, Sequence
from functools import partial

from planner.advice.outfits.search import Outfit
from planner.character.items import slot_of
from planner.character.plan import Belonging, Plan
from planner.reports.chart import DOTS, Chart, Mark, Series
from planner.reports.defence import properties_in_order, uncounted_warning
from planner.reports.prose import Grid, Paragraph, Prose, Row, lead, notes
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, fail_text, item_name, listed, number
from planner.rules.hero import Hero
from planner.rules.piece import Piece


def _armour(hero: Hero, outfit: Outfit) -> str:
    dressed = hero.changed(worn=outfit.worn)
    pieces = [dressed.in_slot(slot) for slot in hero.catalog.armour_slots]
    pieces.sort(key=lambda piece: piece.item in hero.build.worn)  # What is new comes before the column's edge.
    return ", ".join(item_name(piece.item) for piece in pieces if piece) or "no armour"


def front_table(hero: Hero, front: Sequence[Outfit], empty: str, *, has_spells: bool) -> Table[Outfit]:
    def pieces(outfit: Outfit) -> Cell:
        return Cell(_armour(hero, outfit), tip=_armour(hero, outfit))

    columns: list[Column[Outfit]] = [
        Column("AC", lambda o: Cell(number(o.ac), o.ac, bold=True), "−30"),
        Column(
            f"Worst\n{hero.rules.failure.headline}",
            lambda o: Cell(fail_text(hero, o.worst), o.worst, bold=True) if has_spells else Cell(NONE, tone=Tone.DIM),
            fail_text(hero, 1000),
        ),
        Column("MC", lambda o: Cell(str(o.mc), o.mc), "3"),
        Column("Weight", lambda o: Cell(str(o.weight), o.weight), "999"),
        Column("Changes", lambda o: Cell(str(o.changes), o.changes), "7", tip="Slots that differ from what you wear."),
        words_column("Pieces", pieces, "leather armor, robe", stretch=True),
    ]
    return Table("Best outfits", columns, front, empty)


def front_chart(hero: Hero, front: Sequence[Outfit], chosen: Outfit | None, worst_now: int, empty: str) -> Chart:
    rules = hero.rules.failure
    series = [Series("best outfits", [(o.ac, o.worst) for o in front], DOTS, selected=True, labelled=False)]
    marks = [Mark(hero.ac, worst_now, "now"), *([Mark(chosen.ac, chosen.worst, "chosen")] if chosen else [])]
    title = f"AC against the worst {rules.headline}"
    return Chart(
        title,
        "AC (lower is better)",
        f"Worst {rules.headline}",
        series if front else [],
        rules.unit,
        marks=marks,
        empty=empty,
    )


def front_lead(hero: Hero, front: Sequence[Outfit], obstacles: list[str], spell_count: int) -> Paragraph:
    if not front:
        together = " together" if len(obstacles) > 1 else ""
        return lead(f"Nothing fits: no outfit gives {listed(obstacles)}{together}.", Tone.BAD)
    safest, hardest, headline = front[-1], front[0], hero.rules.failure.headline
    if not spell_count:
        return lead(f"With no spell chosen, the best AC is {number(hardest.ac)}.")
    text = f"AC {number(safest.ac)} is the best that keeps your worst {headline} at {fail_text(hero, safest.worst)}."
    return lead(
        text + (f" AC {number(hardest.ac)} takes it to {fail_text(hero, hardest.worst)}." if len(front) > 1 else "")
    )


def outfit_prose(hero: Hero, outfit: Outfit) -> Prose:
    dressed = hero.changed(worn=outfit.worn)
    rows = []
    for slot in hero.catalog.armour_slots:
        new, old = dressed.in_slot(slot), hero.in_slot(slot)
        if new or old:
            same = new.item == old.item
            rows.append(
                Row(
                    (f"{slot}: {item_name(new.item) if new else 'nothing'}", "as now" if same else "change"),
                    Tone.DIM if same else Tone.PLAIN,
                )
            )
    lost = properties_in_order(hero.properties - dressed.properties)
    return [
        *([Paragraph(f"Loses {listed(lost)}.", Tone.WARN)] if lost else []),
        *uncounted_warning(hero),
        Grid(rows),
        *notes(["Among equal outfits, higher MC wins, and then less weight."]),
    ]


def wardrobe_table(plan: Plan, hero: Hero) -> Table[Belonging]:
    def name(entry: Belonging) -> Cell:
        return Cell(item_name(entry.item), checked=entry.owned, badge="" if entry.owned else "trying on")

    def of_armour(value_of: Callable[[Piece], int]) -> Callable[[Belonging], Cell]:
        def cell(entry: Belonging) -> Cell:
            piece = hero.piece(entry.item)
            return Cell(number(value_of(piece)), value_of(piece)) if piece.slot in hero.catalog.armour_slots else BLANK

        return cell

    def worn_in(entry: Belonging) -> Cell:
        return Cell(", ".join(loadout.name for loadout in plan.loadouts if entry.id in loadout.ids))

    columns: list[Column[Belonging]] = [
        words_column(
            "Item",
            name,
            "MM +0 cloak of magic resistance",
            stretch=True,
            tip="Ticked items are owned. The rest go when no loadout has them.",
        ),
        words_column("Slot", lambda entry: Cell(slot_of(hero.catalog, entry.item) or "hand"), "amulet"),
        Column("AC\npoints", of_armour(partial(hero.rules.armour.ac_given, hero)), "10"),
        Column("MC", of_armour(partial(hero.rules.armour.mc_given, hero)), "3"),
        Column("Weight", of_armour(lambda piece: piece.weight), "450"),
        words_column("In loadouts", worn_in, "Now, Mithril", stretch=True),
    ]
    return Table("Wardrobe", columns, plan.wardrobe, "The wardrobe is empty. Add what you own.")
