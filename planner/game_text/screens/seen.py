"""What the text says, in its own words, before any game's tables are consulted."""

from dataclasses import dataclass, field
from typing import NamedTuple

WORN, WIELDED, ALTERNATE, QUIVERED, PACKED = "worn", "wielded", "alternate", "quivered", "packed"
LEFT_HAND, RIGHT_HAND = "left", "right"  # One of two weapons wielded at once.
INVENTORY, SKILLS, SPELLS = "inventory", "skills", "spells"


class Entry(NamedTuple):
    """One line of the inventory."""

    text: str
    phrase: str  # Without the notes in brackets and the player's own names.
    use: str
    heading: str | None
    named: str | None
    called: bool
    charges: tuple[int, int] | None  # Times recharged, and charges left.
    cut: bool  # It may have gone on to say that it is worn.


class SpellRow(NamedTuple):
    words: str  # The name, after whatever stands to its left.
    level: int
    mark: str
    school: str
    cost: int | None
    percent: int | None  # The first percentage.
    retention: tuple[int, int] | None
    turns: int | None


class SkillRow(NamedTuple):
    words: str
    rank: str
    cap: str | None


@dataclass
class Screens:
    # Phrases that hold a role, a race or both, the most trusted first.
    descriptions: list[str] = field(default_factory=list)
    title: str | None = None  # The name and rank on the status line.
    gender: str | None = None
    implies_gender: bool = False  # ^X left it out, as it does where the role's name tells.
    alignment: str | None = None
    left_handed: bool = False
    polymorphed: bool = False
    numbers: dict[str, int] = field(default_factory=dict)  # By their keys in a build; also "ac" and "defense".
    attributes: dict[str, int] = field(default_factory=dict)  # As shown, on the rules' scale.
    base_attributes: dict[str, int] = field(default_factory=dict)
    states: set[str] | None = None  # Hunger, confusion and the like; None where no screen would show them.
    entries: list[Entry] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # Lines like those of the inventory, but for their letter.
    headings: set[str] = field(default_factory=set)  # The classes of item that the text accounts for.
    spells: list[SpellRow] = field(default_factory=list)
    skills: list[SkillRow] = field(default_factory=list)
    whole: set[str] = field(default_factory=set)  # The lists that are there from start to end.
    missing_pages: set[str] = field(default_factory=set)
    wording: str = ""  # Every distinct cell in lower case, for telling games apart.
