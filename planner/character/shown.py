"""What the game has shown of a hero, and the notes that keep the planner's guesses apart from the player's entries.

`Shown` is in the game's own words and belongs to no game's tables, since even the game may be a guess that a later
screen overturns. game_text/solver/store.py adds screens to it.
"""

from enum import StrEnum

from msgspec import Struct

from planner.catalog.records import Attributes, Skills
from planner.character.build import Build

MAX_LINES = 200  # A pack holds 52, and no game has 100 spells or skills.
MAX_LINE_LENGTH = 700
GOLDEN_HAZE = "golden haze"  # Among the states, while a protection spell is known to be running.


class PropertyNews(StrEnum):
    """What the game has said of one of the hero's properties."""

    LISTED = "listed"  # By enlightenment, which also lists what gear gives.
    GAINED = "gained"
    LOST = "lost"


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class PackLine(_Stored, frozen=True):
    letter: str
    text: str
    heading: str | None = None
    cut: bool = False
    page: int | None = None


class SpellLine(_Stored, frozen=True):
    words: str  # The spell's name, once a game's tables have been found to have it.
    level: int
    school: str
    mark: str = ""
    cost: int | None = None
    percent: int | None = None
    retention: tuple[int, int] | None = None
    turns: int | None = None
    letter: str | None = None
    page: int | None = None
    seen_on: int | None = None  # The turn.
    unknown_on: int | None = None  # The last turn on which a menu lacked it, or had it as forgotten.
    outdated: bool = False  # The hero has changed since, so its Fail no longer counts.


class SkillLine(_Stored, frozen=True):
    words: str
    rank: str
    cap: str | None = None
    page: int | None = None


class MenuSeen(_Stored, frozen=True):
    """How much of one of the game's menus has been seen, and the turn on which it last was."""

    turn: int | None = None
    whole: bool = False
    pages: tuple[int, ...] = ()  # Those seen, of a menu that has several.
    page_count: int = 0


class Shown(_Stored, frozen=True):
    descriptions: tuple[str, ...] = ()  # Phrases that hold a role, a race or both.
    title: str | None = None
    abbreviated_race: str | None = None
    gender: str | None = None
    implies_gender: bool = False
    alignment: str | None = None
    left_handed: bool = False
    polymorphed: bool = False
    spirits: tuple[str, ...] | None = None  # The rows of the list of bound spirits, once it has been seen.
    signs: tuple[str, ...] = ()  # Of which game this is.
    numbers: dict[str, int] = {}  # By their keys in a build; also "ac" and "defense".
    attributes: dict[str, int] = {}  # With items on, on the rules' scale.
    base_attributes: dict[str, int] = {}
    states: tuple[str, ...] | None = None
    properties: dict[str, PropertyNews] = {}
    ac_is_newer: bool = False  # AC has changed since the armour was listed, so it says nothing of that armour.
    listings: dict[str, MenuSeen] = {}  # By "inventory", "spells" and "skills".
    classes: tuple[str, ...] = ()  # The classes of item that `pack` accounts for.
    pack_is_partial: bool = False  # It comes only from menus of some items, such as those to drop.
    pack: tuple[PackLine, ...] = ()
    spells: tuple[SpellLine, ...] = ()
    skills: tuple[SkillLine, ...] = ()

    @property
    def turn(self) -> int | None:
        return self.numbers.get("turn")

    @property
    def has_whole_inventory(self) -> bool:
        return "inventory" in self.listings and self.listings["inventory"].whole

    @property
    def has_spell_menu(self) -> bool:
        return "spells" in self.listings or bool(self.spells)

    def letter_of(self, spell: str) -> str | None:
        """In the game's spell menu."""
        return next((line.letter for line in self.spells if line.words == spell), None)


class Settled(_Stored, frozen=True):
    """What figures that are now out of date said of the hero. Later guesses start from it."""

    looks: dict[str, tuple[str, ...]] = {}  # What each can still be.
    attributes: Attributes = {}
    skills: Skills = {}
    protection: int | None = None
    race: str | None = None
    intrinsics: tuple[str, ...] = ()


class WorkedOut(_Stored, frozen=True):
    """The hero as last worked out. Whatever differs from it in the plan, the player has typed since."""

    hero: Build
    loadout: str  # The name of the one that is dressed as the game showed.
    typed: tuple[str, ...] = ()  # The keys of `hero` that came from the player, such as "race" or "skills.attack".
    guessed: tuple[str, ...] = ()  # Those of "game", "role" and "race" that nothing has settled.
    identified: tuple[str, ...] = ()  # Items that the game has called by name, so no look can be one of them.
    settled: Settled = Settled()
