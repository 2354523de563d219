"""What the character owns, and what putting one thing on would do."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.advice.unidentified import Ranges, forms_of, supposing
from planner.catalog.errors import InputError
from planner.catalog.records import Spell
from planner.character.items import candidates_of, is_identified, slot_of
from planner.character.plan import Belonging, Plan
from planner.planning.actions.gear import PutOn, RemoveItem
from planner.planning.present import hero_in, hero_in_game
from planner.reports.armour.changes import spell_cell, verdict
from planner.reports.prose import Paragraph, lead
from planner.reports.table import BLANK, Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import outfit_doubt
from planner.reports.wording import capitalised, counted, fail_sample, item_name, sentence, span
from planner.rules.hero import Hero
from planner.rules.piece import Piece


def wardrobe_lead(plan: Plan, hero: Hero) -> str:
    owned = [entry for entry in plan.wardrobe if entry.owned]
    unsure = sum(len(candidates_of(hero.catalog, entry.item)) > 1 for entry in owned)
    text = f"You own {counted(len(owned), 'item')}"
    return text + (f", of which {unsure} {'is' if unsure == 1 else 'are'} unidentified." if unsure else ".")


def effects_of_wearing(plan: Plan, spells: tuple[Spell, ...]) -> Job[dict[int, Paragraph]]:
    """By the id of each thing in the wardrobe."""
    hero, effects = hero_in(plan), {}
    for entry in plan.wardrobe:
        effects[entry.id] = Fitting(plan, hero, entry, spells).summary(is_brief=True)
        yield
    return effects


def wardrobe_table(plan: Plan, hero: Hero, effects: Mapping[int, Paragraph] | None = None) -> Table[Belonging]:
    """Given `effects`, it has a wide column for them."""
    armour = hero.rules.armour

    def name(entry: Belonging) -> Cell:
        text = item_name(entry.item)
        return Cell(text, checked=entry.owned, badge="" if entry.owned else "trying on", tip=text)

    def figure(of: Callable[[Piece], int]) -> Callable[[Belonging], Cell]:
        def cell(entry: Belonging) -> Cell:
            piece = hero.piece(entry.item)
            if piece.slot not in hero.catalog.armour_slots:
                return BLANK
            values = [of(form) for form in forms_of(hero, piece)]
            return Cell(span(min(values), max(values)), min(values))

        return cell

    def worn_in(entry: Belonging) -> Cell:
        names = [loadout.name for loadout in plan.loadouts if entry.id in loadout.ids]
        is_in_all = len(names) == len(plan.loadouts) > 1
        return Cell("all" if is_in_all else ", ".join(names), tone=Tone.DIM, tip=", ".join(names))

    tip = "Ticked items are yours. The rest are only tried on, and go when no loadout has them."
    columns: list[Column[Belonging]] = [
        words_column("Item", name, "MM +0 cloak of magic resistance", stretch=True, tip=tip),
        words_column("Slot", lambda entry: Cell(slot_of(hero.catalog, entry.item) or "hand"), "amulet"),
        Column("AC", figure(lambda piece: armour.ac_given(hero, piece)), "1–3", tip="The piece's own AC bonus."),
        Column("MC", figure(lambda piece: armour.mc_given(hero, piece)), "1–3"),
        Column("Weight", figure(lambda piece: piece.weight), "10–30"),
        words_column("In loadouts", worn_in, "Casting, Mithril ", stretch=True),
    ]
    if effects is not None:

        def effect(entry: Belonging) -> Cell:
            words = effects.get(entry.id, Paragraph(""))
            return Cell(words.text, tone=words.tone or Tone.DIM, tip=words.text)

        columns = [replace(column, stretch=False) for column in columns]
        columns.append(words_column("What it does", effect, "Wearing this gives 4 better AC, but " * 2, stretch=True))
    return Table("Wardrobe", columns, plan.wardrobe, "The wardrobe is empty. Add what you own.")


class Fitting:
    """The active loadout with one thing from the wardrobe, and without it."""

    def __init__(self, plan: Plan, hero: Hero, entry: Belonging, spells: Sequence[Spell]) -> None:
        self._item, self._spells, self._now = entry.item, spells, hero_in_game(plan) if plan.shown else hero
        self.is_on = entry.id in plan.loadout.ids
        self._is_held = slot_of(hero.catalog, entry.item) is None
        gear = hero.rules.gear
        self._obstacle = gear.obstacle(hero, hero.held(entry.item) if self._is_held else hero.piece(entry.item))
        self._before = self._after = Ranges(hero)
        if self.is_on:
            self._before = Ranges(hero_in(RemoveItem(entry.id).apply(plan).plan))
        else:
            try:
                self._after = Ranges(hero_in(PutOn(entry.id).apply(plan).plan))
            except InputError as error:
                self._obstacle = str(error).rstrip(".")

    def summary(self, *, is_brief: bool = False) -> Paragraph:
        if self._obstacle:
            return lead(sentence(self._obstacle), Tone.WARN)
        if is_brief:
            words = verdict("", self._before, self._after, self._spells)
            return words._replace(text=capitalised(words.text.strip()))
        if self.is_on:
            return verdict("You have this on. It", self._before, self._after, self._spells)
        return verdict(f"{'Wielding' if self._is_held else 'Wearing'} this", self._before, self._after, self._spells)

    def doubt(self) -> str:
        return outfit_doubt(self._after, self._spells, self._now)

    def spells_table(self) -> Table[Spell]:
        """The spells that would change come first."""
        before, after = self._before, self._after
        columns: list[Column[Spell]] = [
            words_column("Spell", lambda spell: Cell(spell.name), "detect monsters", stretch=True),
            Column("Without", lambda spell: spell_cell(before, spell), fail_sample(after.hero)),
            Column("With it", lambda spell: spell_cell(after, spell), f"{fail_sample(after.hero)} "),
        ]
        spells = sorted(self._spells, key=lambda spell: before.fail_or_cost(spell) == after.fail_or_cost(spell))
        return Table("Spells with the item", columns, () if self._obstacle else spells)

    def candidates_table(self) -> Table[str]:
        """All that has the item's look, ticked unless it is ruled out, with the figures that each would give."""
        hero, item, after = self._after.hero, self._item, self._after
        left = candidates_of(hero.catalog, item)
        every = () if is_identified(item) else hero.catalog.items_that_look(item.appearance or "")
        telling = max(self._spells, key=lambda spell: _width(after, spell), default=None)

        def supposed(name: str) -> Ranges:
            return Ranges(supposing(hero, item, name))

        def title(name: str) -> Cell:
            return Cell(name, tone=Tone.PLAIN if name in left else Tone.DIM, checked=name in left, tip=name)

        columns: list[Column[str]] = [
            words_column(
                "It can be", title, "MM gauntlets of dexterity", stretch=True, tip="Untick what it cannot be."
            ),
            Column("AC", lambda name: Cell(span(*supposed(name).ac)), "−10"),
        ]
        if hero.rules.reduction.exists:
            columns.append(Column("DR", lambda name: Cell(span(*supposed(name).dr)), "10"))
        if telling and _width(after, telling):
            spell = telling
            heading = f"{hero.rules.failure.column_title} of\n{spell.name}"
            columns.append(Column(heading, lambda name: spell_cell(supposed(name), spell), fail_sample(hero)))
        return Table("What it can be", columns, every if len(every) > 1 else ())


def _width(ranges: Ranges, spell: Spell) -> int:
    least, most = ranges.fail_or_cost(spell)
    return most - least
