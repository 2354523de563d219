"""What the game has shown of the hero, in the game's own words."""

from copy import copy
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from planner.character.shown import GOLDEN_HAZE, PackLine, PropertyNews
from planner.game_text.screens import item_lines
from planner.game_text.screens.seen import Entry, Menu, Screens, SkillRow, SpellRow, Use

_OF_THE_FORM = ("level", "hp", "max_hp")


@lru_cache(maxsize=512)
def entry_of(line: PackLine) -> Entry:
    return item_lines.entry_of(line.letter, line.text, line.heading, line.cut)


class HeroSheet(Struct):
    descriptions: list[str] = []
    title: str | None = None
    abbreviated_race: str | None = None
    gender: str | None = None
    implies_gender: bool = False
    alignment: str | None = None
    left_handed: bool = False
    polymorphed: bool = False
    numbers: dict[str, int] = {}  # In another form, the level, HP and attributes stay those of the hero's own.
    attributes: dict[str, int] = {}
    base_attributes: dict[str, int] = {}
    status_has_attributes: bool = True
    attributes_are_old: bool = False  # Only ^X shows them, and gear has changed since.
    states: list[str] | None = None
    properties: dict[str, PropertyNews] = {}
    has_haze: bool = False  # A protection spell is running.
    pack: dict[str, PackLine] = {}  # By letter. A piece whose letter is unknown has a longer key.
    classes: list[str] = []  # The classes of item that `pack` accounts for.
    skills: dict[str, SkillRow] = {}
    whole: set[Menu] = set()  # The lists that were seen whole, and of which no change has been missed since.

    def copy(self) -> "HeroSheet":
        return HeroSheet(*map(copy, astuple(self)))

    def note_identity(self, screens: Screens) -> None:
        self.descriptions = list(dict.fromkeys(screens.descriptions + self.descriptions))[:4]
        self.gender = screens.gender or self.gender
        self.alignment = screens.alignment or self.alignment
        self.implies_gender |= screens.implies_gender
        self.left_handed |= screens.left_handed

    def note_status(self, status: Screens) -> None:
        self.polymorphed = status.polymorphed
        self.alignment = self.alignment or status.alignment
        self.states = self.states if status.states is None else sorted(status.states)
        if status.polymorphed:
            self.numbers |= {key: value for key, value in status.numbers.items() if key not in _OF_THE_FORM}
            return
        self.numbers |= status.numbers
        self.status_has_attributes = bool(status.attributes)
        self.attributes_are_old &= not status.attributes
        self.title = status.title or self.title
        self.abbreviated_race = status.abbreviated_race or self.abbreviated_race
        self.gender = status.gender or self.gender
        if status.attributes.items() - self.attributes.items():
            self.attributes |= status.attributes
            self.base_attributes = {}

    def casts_like(self, other: "HeroSheet") -> bool:
        """Whether the two have the same of all that Fail depends on."""

        def essentials(sheet: HeroSheet) -> tuple[object, ...]:
            in_use = {line.text for line in sheet.pack.values() if entry_of(line).use is not Use.PACKED}
            return sheet.numbers.get("level"), sheet.numbers.get("ac"), sheet.attributes, sheet.skills, in_use

        return essentials(self) == essentials(other)

    def screens(self) -> Screens:
        """All of it, as if it had just been pasted."""
        return Screens(
            descriptions=list(self.descriptions),
            title=self.title,
            abbreviated_race=self.abbreviated_race,
            gender=self.gender,
            implies_gender=self.implies_gender,
            alignment=self.alignment,
            left_handed=self.left_handed,
            numbers=dict(self.numbers),
            attributes=dict(self.attributes),
            base_attributes=dict(self.base_attributes),
            states=None if self.states is None else {*self.states, *([GOLDEN_HAZE] if self.has_haze else [])},
            properties=dict(self.properties),
            entries=list(map(entry_of, self.pack.values())),
            headings=set(self.classes),
            skills=list(self.skills.values()),
            whole=set(self.whole),
        )


class MenuMoment(Struct):
    """A spell menu with the hero as it was then, so that its Fail can be checked."""

    rows: list[SpellRow]
    is_whole: bool
    sheet: HeroSheet

    @property
    def fail_shown(self) -> set[tuple[str, int | None]]:
        """Each spell with its Fail, or its cost where the game shows that."""
        return {(row.words, row.percent if row.cost is None else row.cost) for row in self.rows}

    def screens(self) -> Screens:
        screens = self.sheet.screens()
        screens.spells = list(self.rows)
        if self.sheet.attributes_are_old:
            screens.attributes = {}
        if self.is_whole:
            screens.whole.add(Menu.SPELLS)
        return screens
