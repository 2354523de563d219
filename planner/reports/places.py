"""The window's pages and the sides of their switches, which advice can point to. Settings hold these keys."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from planner.catalog.records import Spell
from planner.planning.actions.base import Action


class Page(StrEnum):
    PLAY = auto()
    SPELLS = auto()
    ARMOUR = auto()
    MEMORY = auto()
    MONSTERS = auto()
    PATH = auto()
    REFERENCE = auto()


class Side(Enum):
    """Each has its page and its title."""

    COMPARE = (Page.ARMOUR, "Compare")
    BEST_OUTFIT = (Page.ARMOUR, "Best outfit")
    WARDROBE = (Page.ARMOUR, "Wardrobe")

    TIMELINE = (Page.MEMORY, "Timeline")
    BOOKS = (Page.MEMORY, "Books")

    MONSTER_SPELLS = (Page.MONSTERS, "Spells")
    VOLLEYS = (Page.MONSTERS, "Volleys")

    LEVELS = (Page.PATH, "Levels")
    RANKS = (Page.PATH, "Ranks")
    ROLES = (Page.PATH, "Roles")

    EVERY_ROLE = (Page.REFERENCE, "Every role")
    SKILL_CAPS = (Page.REFERENCE, "Skill caps")
    ANOTHER_GAME = (Page.REFERENCE, "Another game")
    SPELL_LISTS = (Page.REFERENCE, "Spell lists")
    THIS_GAME = (Page.REFERENCE, "This game")

    def __init__(self, page: Page, title: str) -> None:
        self.page, self.title = page, title


Place = Page | Side


class SpellAt(Struct, frozen=True):
    """Opens a page with one spell chosen."""

    place: Place
    spell: Spell


class SpellsToCount(Struct, frozen=True):
    """What a link on Best outfit asks for: that the search count these spells after all."""

    names: tuple[str, ...]


# What a link or a button does: it changes the plan, opens a page, or sets a control of its own page.
Link = Action | Place | SpellAt | SpellsToCount
