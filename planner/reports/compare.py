"""Loadouts side by side."""

from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

from planner.catalog.records import Spell
from planner.character.items import slot_of
from planner.character.plan import Plan
from planner.character.scales import ATTRIBUTES, from_scale
from planner.planning.present import known_spells
from planner.reports.chart import STEPS, Series
from planner.reports.defence import VITAL, properties_in_order
from planner.reports.failure import by_level
from planner.reports.prose import Paragraph, lead
from planner.reports.spell_table import fail_cell
from planner.reports.table import Cell, Column, Table, words_column
from planner.reports.tones import Tone
from planner.reports.wording import NONE, change_tone, item_name, listed, number, signed
from planner.rules.hero import Hero

_OVERRIDE_TITLES = {"level": "XL"} | {name: name.capitalize() for name in ATTRIBUTES}
_TOTAL_TITLES = {"ac": "AC", "mc": "MC", "weight": "Weight"}  # By the hero's attribute.


class LineKind(Enum):
    PIECE = auto()
    OVERRIDE = auto()  # A level, attribute or skill that some loadout has of its own.
    TOTAL = auto()
    PROPERTY = auto()
    SPELL = auto()


class Line(NamedTuple):
    """A row of the comparison."""

    kind: LineKind
    name: str


class Comparison:
    """Each loadout's hero is made only when its column is looked at."""

    def __init__(self, plan: Plan, hero: Hero, baseline: int) -> None:
        self.plan, self.baseline, self._hero = plan, baseline, hero
        self._items = plan.items_by_id()
        self._heroes = {plan.active: hero}

    def hero(self, index: int) -> Hero:
        if index not in self._heroes:
            build = self.plan.dressed(self.plan.loadouts[index], self._items)
            self._heroes[index] = Hero(build, self._hero.catalog, self._hero.rules)
        return self._heroes[index]

    def lines(self) -> list[Line]:
        loadouts, hero = self.plan.loadouts, self._hero
        outfits = {(loadout.worn, loadout.wielded) for loadout in loadouts}
        everywhere = set.intersection(*(set(worn) for worn, _ in outfits))
        anywhere = {id_ for worn, _ in outfits for id_ in worn}
        slots = {slot_of(hero.catalog, self._items[id_]) for id_ in anywhere - everywhere}
        differing = [slot for slot in (*hero.catalog.armour_slots, "amulet", "ring") if slot in slots]
        held = {wielded for _, wielded in outfits}
        if len(held) > 1:
            differing.append("wielded")
        overridden = ["level"] if any(loadout.level is not None for loadout in loadouts) else []
        overridden += sorted({name for loadout in loadouts for name in (*loadout.attributes, *loadout.skills)})
        granted = hero.properties.union(
            *(hero.piece(self._items[id_]).grants for id_ in anywhere),
            *(hero.held(self._items[id_]).grants for id_ in held if id_ is not None),
        )
        return [
            *(Line(LineKind.PIECE, slot) for slot in differing),
            *(Line(LineKind.OVERRIDE, name) for name in overridden),
            *(Line(LineKind.TOTAL, name) for name in _TOTAL_TITLES),
            *(Line(LineKind.PROPERTY, name) for name in properties_in_order(granted)),
            *(Line(LineKind.SPELL, name) for name in self.plan.spells),
        ]

    def table(self) -> Table[Line]:
        @cache
        def value(index: int, line: Line) -> int:
            hero = self.hero(index)
            if line.kind == LineKind.SPELL:
                return hero.rules.failure.fail_or_cost(hero, hero.catalog.spells[line.name])
            return line.name in hero.properties if line.kind == LineKind.PROPERTY else int(getattr(hero, line.name))

        def cell(index: int, line: Line) -> Cell:
            hero = self.hero(index)
            if line.kind in (LineKind.PIECE, LineKind.OVERRIDE):
                text = _describe(hero, line)
                return Cell(text or NONE, tone=Tone.PLAIN if text else Tone.DIM, tip=text)
            now, change = value(index, line), value(index, line) - value(self.baseline, line)
            if line.kind == LineKind.PROPERTY:
                if change < 0:
                    return Cell(
                        "✗ LOST" if line.name in VITAL else "✗ lost",
                        tone=Tone.BAD if line.name in VITAL else Tone.WARN,
                        bold=True,
                    )
                return (
                    Cell("✓ gained", tone=Tone.GOOD)
                    if change
                    else Cell("✓" if now else NONE, tone=Tone.PLAIN if now else Tone.DIM)
                )
            shown = (
                fail_cell(hero, hero.catalog.spells[line.name], now)
                if line.kind == LineKind.SPELL
                else Cell(number(now), bold=True)
            )
            if not change:
                return shown
            return shown._replace(
                text=f"{shown.text}  ({signed(change)})",
                tone=change_tone(-change if line == Line(LineKind.TOTAL, "mc") else change),
            )

        def title(line: Line) -> Cell:
            titles = {LineKind.OVERRIDE: _OVERRIDE_TITLES, LineKind.TOTAL: _TOTAL_TITLES}.get(line.kind, {})
            name = titles.get(line.name, line.name)
            return Cell(
                name,
                bold=line.kind == LineKind.TOTAL,
                tone=Tone.PLAIN if line.kind in (LineKind.TOTAL, LineKind.SPELL) else Tone.DIM,
            )

        columns: list[Column[Line]] = [words_column("", title, "magic resistance MM")]
        for index, loadout in enumerate(self.plan.loadouts):
            name = loadout.name + (" (baseline)" if index == self.baseline and len(self.plan.loadouts) > 1 else "")
            columns.append(Column(name, partial(cell, index), "+1 dwarvish mithril-coat", stretch=True))
        return Table("Loadouts side by side", columns, self.lines())

    def summary(self) -> Paragraph:
        loadouts = self.plan.loadouts
        if len(loadouts) == 1:
            return lead("Add a loadout and change its armour on the sheet, to see the two side by side.")
        index = self.plan.active if self.plan.active != self.baseline else (self.baseline + 1) % len(loadouts)
        base, other = self.hero(self.baseline), self.hero(index)
        rules = base.rules.failure
        changes = {s.name: rules.fail_or_cost(other, s) - rules.fail_or_cost(base, s) for s in known_spells(self._hero)}
        worse, better = sum(change > 0 for change in changes.values()), sum(change < 0 for change in changes.values())
        parts = [f"AC {number(other.ac)} against {number(base.ac)}" if other.ac != base.ac else "the same AC"]
        parts += [f"{count} of your spells {how}" for count, how in ((worse, "worse"), (better, "better")) if count]
        lost = [name for name in VITAL if name in base.properties - other.properties]
        text = f"“{loadouts[index].name}” beside “{loadouts[self.baseline].name}”: {'; '.join(parts)}."
        if not (worse or better):
            text += " No known spell changes."
        return lead(text + (f" It LOSES {listed(lost)}." if lost else ""), Tone.BAD if lost else Tone.PLAIN)

    def charted(self) -> list[int]:
        """The loadouts to draw, the active one first."""
        return list(dict.fromkeys([self.plan.active, self.baseline, *range(len(self.plan.loadouts))]))

    def line_for(self, index: int, spell: Spell) -> Series:
        points = by_level(self.hero(index), spell)
        return Series(self.plan.loadouts[index].name, points, STEPS, selected=index == self.plan.active)


def _describe(hero: Hero, line: Line) -> str:
    if line.kind == LineKind.PIECE:
        pieces = [hero.wielded] if line.name == "wielded" else [piece for piece in hero.worn if piece.slot == line.name]
        return ", ".join(item_name(piece.item) for piece in pieces if piece)
    if line.name == "level":
        return str(hero.level)
    if line.name in hero.build.attributes:
        return str(from_scale(line.name, hero.rules.attributes.base(hero, line.name)))
    return hero.build.skills.get(line.name, "unskilled").title()
