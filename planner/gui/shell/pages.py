"""The window's pages. Code and settings name a page by its key, so its title can be reworded freely."""

from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QSettings

from planner.gui.shell.settings import saved_text


class Page(StrEnum):
    SPELLS = auto()
    COMPARE = auto()
    OUTFIT = auto()
    SKILL_SLOTS = auto()
    MEMORY = auto()
    BOOKS = auto()
    RANGED = auto()
    SLEEP = auto()


class PageEntry(NamedTuple):
    title: str
    maker: str  # For `make_panel`.


PAGES = {
    Page.SPELLS: PageEntry("Spells", "spells.SpellsPanel"),
    Page.COMPARE: PageEntry("Compare", "compare.compare_tabs"),
    Page.OUTFIT: PageEntry("Best outfit", "outfit.outfit_tabs"),
    Page.SKILL_SLOTS: PageEntry("Skill slots", "skill_slots.SkillSlots"),
    Page.MEMORY: PageEntry("Memory", "memory.MemoryPanel"),
    Page.BOOKS: PageEntry("Books", "books.BooksPanel"),
    Page.RANGED: PageEntry("Ranged", "ranged.ranged_tabs"),
    Page.SLEEP: PageEntry("Sleep & light", "sleep.sleep_and_light_tabs"),
}

# Release 1 saved the open tab's title, under "tab".
_RELEASE_1_TABS = {
    "Compare": Page.COMPARE,
    "Best outfit": Page.OUTFIT,
    "Skill slots": Page.SKILL_SLOTS,
    "Memory": Page.MEMORY,
    "Books": Page.BOOKS,
    "Ranged": Page.RANGED,
    "Sleep & light": Page.SLEEP,
}


def saved_page(settings: QSettings) -> Page:
    key = saved_text(settings, "page")
    in_release_1 = _RELEASE_1_TABS.get(saved_text(settings, "tab") or "", Page.SPELLS)
    return next((page for page in Page if page == key), in_release_1)
