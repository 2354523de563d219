"""What the text says, in its own words, before any game's tables are consulted."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from planner.character.shown import PropertyNews


class Use(StrEnum):
    """What the hero is doing with an item."""

    WORN = "worn"
    WIELDED = "wielded"
    ALTERNATE = "alternate"
    QUIVERED = "quivered"
    PACKED = "packed"
    # One of two weapons that are wielded at once.
    LEFT_HAND = "left"
    RIGHT_HAND = "right"


class Menu(StrEnum):
    """The lists that the game shows, each on one page or several."""

    INVENTORY = "inventory"
    SKILLS = "skills"
    SPELLS = "spells"


class Pages(NamedTuple):
    """The pages of a menu that the text has. A menu that closes with "(end)" is page 1 of 1."""

    seen: frozenset[int]
    total: int


class Entry(NamedTuple):
    """One line of the inventory."""

    text: str
    phrase: str  # Without the notes in brackets and the player's own names.
    use: Use
    heading: str | None
    named: str | None
    called: bool
    charges: tuple[int, int] | None  # Times recharged, and charges left.
    cut: bool  # It may have gone on to say that it is worn.
    letter: str = ""
    page: int | None = None  # None where no page mark follows it.


class SpellRow(NamedTuple):
    words: str  # The name, after whatever stands to its left.
    level: int
    mark: str
    school: str
    cost: int | None
    percent: int | None  # The first percentage.
    retention: tuple[int, int] | None
    turns: int | None
    letter: str | None = None
    page: int | None = None


class SkillRow(NamedTuple):
    words: str
    rank: str
    cap: str | None
    page: int | None = None


class SpellMenu(NamedTuple):
    """One showing of the spell menu, with those of its pages that the text has."""

    turn: int | None  # From the status line of its own screen.
    rows: tuple[SpellRow, ...]
    whole: bool


@dataclass
class Screens:
    # Phrases that hold a role, a race or both, the most trusted first.
    descriptions: list[str] = field(default_factory=list)
    title: str | None = None  # The name and rank on the status line.
    abbreviated_race: str | None = None  # Its first three letters, from the status line.
    gender: str | None = None
    implies_gender: bool = False  # ^X left it out, as it does where the role's name tells.
    alignment: str | None = None
    left_handed: bool = False
    polymorphed: bool = False
    spirits: list[str] | None = None  # The rows of the list of bound spirits, if the text has it.
    numbers: dict[str, int] = field(default_factory=dict)  # By their keys in a build; also "ac" and "defense".
    attributes: dict[str, int] = field(default_factory=dict)  # As shown, on the rules' scale.
    base_attributes: dict[str, int] = field(default_factory=dict)
    states: set[str] | None = None  # Hunger, confusion and the like; None where no screen would show them.
    properties: dict[str, PropertyNews] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # Lines like those of the inventory, but for their letter.
    headings: set[str] = field(default_factory=set)  # The classes of item that the text accounts for.
    pack_is_partial: bool = False  # The entries come from a menu of some items only, such as those to drop.
    spells: list[SpellRow] = field(default_factory=list)  # The last row of each spell.
    spell_menus: list[SpellMenu] = field(default_factory=list)
    skills: list[SkillRow] = field(default_factory=list)
    unread_rows: list[str] = field(default_factory=list)  # Lines like a menu's or a status's, not understood.
    whole: set[Menu] = field(default_factory=set)  # The lists that are there from start to end.
    pages: dict[Menu, Pages] = field(default_factory=dict)  # Only of the menus whose page marks are shown.
    earlier: list["Screens"] = field(default_factory=list)  # Of the hero before a change; see moments.py.
    signs: set[str] = field(default_factory=set)  # What tells games apart; see recognition.py.

    @property
    def missing_pages(self) -> set[Menu]:
        return self.pages.keys() - self.whole
