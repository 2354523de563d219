"""Loadouts side by side."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.combat.opponents import target_in
from planner.advice.unidentified import Bounds, Ranges, forms_of
from planner.catalog.records import Slot, Spell
from planner.character.items import slot_of
from planner.character.plan import Plan
from planner.character.scales import ATTRIBUTES, from_scale
from planner.planning.present import hero_in, hero_in_game
from planner.reports.armour.changes import exact_change, property_chips, spell_cell, verdict
from planner.reports.armour.exposure import Exposure, damage_cell, ends_text, hit_cell, kill_cell, not_counted
from planner.reports.chart import STEPS, Series
from planner.reports.defence import DR_TIP, properties_in_order, what_mc_stops
from planner.reports.failure import by_level
from planner.reports.monsters.listing import the
from planner.reports.prose import Paragraph, lead
from planner.reports.spans import Span
from planner.reports.table import Cell, Table, words_column
from planner.reports.tones import Tone
from planner.reports.unidentified import outfit_doubt
from planner.reports.wording import capitalised, change_tone, item_name, listed, percent, signed, span
from planner.rules.hero import Hero
from planner.rules.targets import Target

_WIELDED, _LEVEL = "wielded", "level"


class LineKind(Enum):
    PIECE = auto()
    OVERRIDE = auto()  # A level, attribute or skill in which some loadout differs.
    AC = auto()
    DR = auto()
    MC = auto()
    WEIGHT = auto()
    ROOM = auto()
    PROPERTIES = auto()
    HIT = auto()
    DAMAGE = auto()
    KILL = auto()
    SPELL = auto()


_TIPS = {
    LineKind.DR: DR_TIP,
    LineKind.WEIGHT: "Of the armour.",
    LineKind.ROOM: "How much more than your armour and weapon you can carry before you are Burdened.",
    LineKind.DAMAGE: "On average, from its attacks in melee. The Monsters page has each of them.",
}


class Line(NamedTuple):
    """A row of the comparison."""

    kind: LineKind
    name: str


class Comparison:
    """Each loadout's hero is made only when its column is looked at."""

    def __init__(self, plan: Plan, hero: Hero, baseline: int, spells: Sequence[str] = ()) -> None:
        self.plan, self.baseline, self._hero = plan, baseline, hero
        self.spells = [hero.catalog.spells[name] for name in spells]
        self._items = plan.items_by_id()
        self._ranges = {plan.active: Ranges(hero)}
        self._exposures: dict[int, Exposure] = {}
        self._earlier_ranges: dict[int, Ranges] = {}
        self._earlier_exposures: dict[int, Exposure] = {}

    def reuse(self, earlier: "Comparison") -> None:
        """An edit leaves most loadouts as they were, and what was worked out for those still holds."""
        self._earlier_ranges, self._earlier_exposures = earlier._ranges, earlier._exposures

    @cached_property
    def target(self) -> Target:
        return target_in(self.plan, self._hero)

    def exposure(self, index: int) -> Exposure:
        if index not in self._exposures:
            old = self._earlier_exposures.get(index)
            holds = old and old.hero is self.hero(index) and old.target == self.target
            self._exposures[index] = old if old and holds else Exposure(self.ranges(index), self.target)
        return self._exposures[index]

    def ranges(self, index: int) -> Ranges:
        if index not in self._ranges:
            plan, loadout = self.plan, self.plan.loadouts[index]
            if plan.looking_at or plan.is_later_stage(loadout):
                hero = hero_in(plan, loadout)
            else:
                hero = Hero(plan.dressed(loadout, self._items), self._hero.catalog, self._hero.rules)
            old = self._earlier_ranges.get(index)
            self._ranges[index] = old if old and old.hero.build == hero.build else Ranges(hero)
        return self._ranges[index]

    def hero(self, index: int) -> Hero:
        return self.ranges(index).hero

    @property
    def other(self) -> int:
        """The loadout that the summary sets against the baseline."""
        active = self.plan.active
        return active if active != self.baseline else (active + 1) % len(self.plan.loadouts)

    def lines(self) -> list[Line]:
        loadouts, hero = self.plan.loadouts, self._hero
        outfits = {(loadout.worn, loadout.wielded) for loadout in loadouts}
        everywhere = set.intersection(*(set(worn) for worn, _ in outfits))
        anywhere = {id_ for worn, _ in outfits for id_ in worn}
        slots = {slot_of(hero.catalog, self._items[id_]) for id_ in anywhere - everywhere}
        differing = [slot for slot in (*hero.catalog.armour_slots, Slot.AMULET, Slot.RING, Slot.FACE) if slot in slots]
        held = [_WIELDED] if len({wielded for _, wielded in outfits}) > 1 else []
        overridden = [_LEVEL] if any(loadout.level is not None for loadout in loadouts) else []
        overridden += sorted({name for loadout in loadouts for name in (*loadout.attributes, *loadout.skills)})
        return [
            *(Line(LineKind.PIECE, slot) for slot in (*differing, *held)),
            *(Line(LineKind.OVERRIDE, name) for name in overridden),
            Line(LineKind.AC, "AC"),
            *([Line(LineKind.DR, "DR")] if hero.rules.reduction.exists else []),
            *self._blow_lines(),
            Line(LineKind.MC, "MC"),
            Line(LineKind.WEIGHT, "Weight"),
            Line(LineKind.ROOM, "Room to carry"),
            Line(LineKind.PROPERTIES, "Properties"),
            *(Line(LineKind.SPELL, spell.name) for spell in self.spells),
        ]

    def _blow_lines(self) -> list[Line]:
        attacks = self.exposure(self.plan.active).threats[0].attacks
        if not attacks:
            return [Line(LineKind.DAMAGE, "Damage a turn")]
        return [
            Line(LineKind.HIT, f"Its {attacks[0].swing.attack.how} hits"),
            Line(LineKind.DAMAGE, "Damage a turn"),
            Line(LineKind.KILL, "One turn kills you"),
        ]

    def table(self) -> Table[Line]:
        columns = [words_column("", self._title, "create monster  wanted")]
        for index, loadout in enumerate(self.plan.loadouts):
            notes = [f"XL {loadout.from_level}"] if self.plan.is_later_stage(loadout) else []
            if index == self.baseline and len(self.plan.loadouts) > 1:
                notes.append("baseline")
            title = f"{loadout.name} ({', '.join(notes)})" if notes else loadout.name
            column = words_column(title, partial(self._cell, index), "+1 dwarvish mithril-coat", stretch=True)
            columns.append(replace(column, current=index == self.plan.active))
        return Table("Loadouts side by side", columns, self.lines(), heading=self._heading)

    def _heading(self, line: Line) -> str:
        if line.kind is LineKind.SPELL:
            return self._hero.rules.failure.column_title
        if line.kind in (LineKind.PIECE, LineKind.OVERRIDE):
            return "Differences"
        return f"Defence against {the(self.target.monster)}"

    def _title(self, line: Line) -> Cell:
        if line.kind is LineKind.SPELL:
            if line.name in self.plan.spells:
                return Cell(line.name)
            if giver := self._hero.rules.casting.given_spells(self._hero).get(line.name):
                return Cell(line.name, chips=(Span("given", Tone.GOOD),), tip=f"You can cast it thanks to {giver}.")
            return Cell(line.name, chips=(Span("wanted", Tone.ACCENT),))
        if line.kind is LineKind.OVERRIDE and line.name == _LEVEL:
            return Cell("XL")
        if line.kind is LineKind.MC:
            return Cell(line.name, tip=what_mc_stops(self._hero))
        return Cell(capitalised(line.name), tip=_TIPS.get(line.kind, ""))

    def _cell(self, index: int, line: Line) -> Cell:
        own, base = self.ranges(index), self.ranges(self.baseline)
        match line.kind:
            case LineKind.AC:
                return _figure_cell(base.ac, own.ac, _ac_chip)
            case LineKind.MC:
                cell, ward = _figure_cell(base.mc, own.mc, _more_is_better), own.hero.rules.blows.ward_chance
                stops = ends_text((ward(own.mc.least), ward(own.mc.most)), percent)
                return cell._replace(text=f"{cell.text}, stops {stops}")
            case LineKind.DR:
                return _figure_cell(base.dr, own.dr, _more_is_better)
            case LineKind.HIT:
                return hit_cell(self.exposure(self.baseline), self.exposure(index))
            case LineKind.DAMAGE:
                return damage_cell(self.exposure(self.baseline), self.exposure(index))
            case LineKind.KILL:
                return kill_cell(self.exposure(index))
            case LineKind.WEIGHT:
                return _figure_cell(_weight(base), _weight(own), _weight_chip)
            case LineKind.ROOM:
                return _room_cell(own)
            case LineKind.PROPERTIES:
                return _properties_cell(own.hero, None if index == self.baseline else base.hero)
            case LineKind.SPELL:
                return spell_cell(own, own.hero.catalog.spells[line.name], base)
        text = _describe(own.hero, line)
        if index != self.baseline and text == _describe(base.hero, line):
            return Cell("the same", tone=Tone.DIM, tip=text)
        return Cell(text or "nothing", tone=Tone.PLAIN if text else Tone.DIM, tip=text)

    def summary(self) -> Paragraph:
        loadouts = self.plan.loadouts
        if len(loadouts) == 1:
            return lead("Add a loadout and change its armour on the sheet, to see the two side by side.")
        subject = f"Next to “{loadouts[self.baseline].name}”, “{loadouts[self.other].name}”"
        exposures = self.exposure(self.baseline), self.exposure(self.other)
        return verdict(subject, self.ranges(self.baseline), self.ranges(self.other), self.spells, exposures)

    def not_counted(self) -> str:
        return not_counted(self.exposure(self.plan.active))

    def doubt(self) -> str:
        """What unidentified pieces may do, and how to find out. The window's banner speaks for the active loadout."""
        for index in (self.other, self.baseline):
            if index != self.plan.active and self.ranges(index).pieces:
                now = hero_in_game(self.plan) if self.plan.shown else self._hero
                if text := outfit_doubt(self.ranges(index), self.spells, now):
                    return f"“{self.plan.loadouts[index].name}” has something unidentified. {text}"
        return ""

    def charted(self) -> list[int]:
        """The loadouts to draw, the active one first."""
        return list(dict.fromkeys([self.plan.active, self.baseline, *range(len(self.plan.loadouts))]))

    def line_for(self, index: int, spell: Spell) -> Series:
        """An unidentified piece is drawn at its worst."""
        ranges, name = self.ranges(index), self.plan.loadouts[index].name
        name += ", at worst" if ranges.fail_or_cost(spell).varies else ""
        return Series(name, by_level(ranges.worst_caster(spell), spell), STEPS, selected=index == self.plan.active)


def _weight(ranges: Ranges) -> Bounds:
    weights = [[form.weight for form in forms_of(ranges.hero, piece)] for piece in ranges.hero.armour]
    return Bounds(sum(map(min, weights)), sum(map(max, weights)))


def _room_cell(ranges: Ranges) -> Cell:
    weight, hero = _weight(ranges), ranges.hero
    spare = hero.rules.load.room(hero) + hero.weight
    return Cell(span(spare - weight.most, spare - weight.least), tone=Tone.WARN if spare < weight.most else Tone.PLAIN)


def _more_is_better(change: int) -> Span:
    return Span(signed(change), change_tone(-change))


def _ac_chip(change: int) -> Span:
    return Span(f"{abs(change)} {'better' if change < 0 else 'worse'}", change_tone(change))


def _weight_chip(change: int) -> Span:
    return Span(signed(change), Tone.WARN if change > 0 else Tone.GOOD)


def _figure_cell(before: Bounds, after: Bounds, chip: Callable[[int], Span]) -> Cell:
    change = exact_change(before, after)
    return Cell(span(*after), after.most, chips=(chip(change),) if change else ())


def _properties_cell(hero: Hero, baseline: Hero | None) -> Cell:
    """What items give: all of it for the baseline, and only the changes for any other loadout."""
    properties = properties_in_order(hero.item_properties)
    names = ", ".join(properties)
    if baseline is None:
        return Cell(listed(properties, 3) or "none", tone=Tone.PLAIN if names else Tone.DIM, tip=names)
    if chips := property_chips(baseline, hero):
        return Cell("", chips=tuple(chips), tip=", ".join(chip.text for chip in chips))
    return Cell("the same", tone=Tone.DIM, tip=names)


def _describe(hero: Hero, line: Line) -> str:
    if line.kind is LineKind.PIECE:
        pieces = [hero.wielded] if line.name == _WIELDED else [piece for piece in hero.worn if piece.slot == line.name]
        return ", ".join(item_name(piece.item) for piece in pieces if piece)
    if line.name == _LEVEL:
        return str(hero.level)
    if line.name in ATTRIBUTES:
        return str(from_scale(line.name, hero.rules.attributes.base(hero, line.name)))
    return hero.build.skills.get(line.name, "unskilled").title()
