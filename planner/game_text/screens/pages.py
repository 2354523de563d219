"""Grouping rows into the pages of menus. Windows can stand side by side, and pages can come in any order."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from planner.game_text.screens.fragments import Fragment
from planner.game_text.screens.seen import Entry, Menu, Pages, SkillRow, SpellRow

MOST_ROWS = 200  # No game has half as many spells or skills, and a pack holds 52 items.
_MOST_PAGES = 400
# In rows: between two rows of a page, from its last row to a tty menu's page mark, and to the foot of a box.
_WIDEST_GAP, _GAP_TO_MARK, _GAP_TO_FOOT = 3, 10, 60
_FILLS_SCREEN = 19  # The rows in a box that may have more to scroll to.


class Holds(Enum):
    """What a list of items is of, by its title."""

    PACK = auto()
    PART_OF_PACK = auto()  # Such as the things that can be dropped.
    OTHER_THINGS = auto()  # Such as the contents of a bag, or a pile on the floor.


class Title(NamedTuple):
    fragment: Fragment
    holds: Holds = Holds.PACK
    is_dumped: bool = False  # It heads a section of a dumplog, which is always whole.
    items: int | None = None  # How many there are, where the title gives it.


Row = Entry | SpellRow | SkillRow | str  # A string is a heading.


@dataclass(eq=False)
class PrintedPage:
    menu: Menu
    first: Fragment
    last: Fragment
    title: Title | None = None
    rows: list[Row] = field(default_factory=list)
    number: int | None = None
    total: int | None = None
    has_gaps: bool = False  # Another window covers some of its rows, or some were not understood.
    foot: int | None = None  # The row of its bottom border.

    @property
    def may_scroll(self) -> bool:
        """A box that is tall and full may hide further rows, with nothing to show it."""
        return self.foot is None or (self.foot == self.last.row + 1 and len(self.rows) >= _FILLS_SCREEN)


class PageCollector:
    def __init__(self) -> None:
        self.pages: list[PrintedPage] = []
        self._open: list[PrintedPage] = []
        self._title: Title | None = None

    def page_at(self, fragment: Fragment, menu: Menu | None = None, gap: int = _WIDEST_GAP) -> PrintedPage | None:
        """The page that this fragment would continue."""
        for page in reversed(self._open):
            if menu in (None, page.menu) and fragment.row - page.last.row <= gap and fragment.shares_window(page.last):
                return page
        return None

    def start(self, title: Title) -> None:
        self._open = [page for page in self._open if not page.last.shares_window(title.fragment)]
        self._title = title

    def forget_title(self, fragment: Fragment) -> None:
        if self._title and not self._title.is_dumped and self._title.fragment.overlaps(fragment):
            self._title = None

    def add(self, fragment: Fragment, menu: Menu, row: Row) -> None:
        page = self.page_at(fragment, menu)
        if page is None or row in page.rows or len(page.rows) >= MOST_ROWS:
            page = self._new_page(fragment, menu)
        page.has_gaps |= fragment.column > 0 and fragment.row - page.last.row > 1 and self._is_covered(page)
        page.last = fragment
        page.rows.append(row)

    def _is_covered(self, page: PrintedPage) -> bool:
        return any(other is not page and other.last.row > page.last.row and other.last.boxed for other in self._open)

    def _new_page(self, fragment: Fragment, menu: Menu) -> PrintedPage:
        page, title = PrintedPage(menu, fragment, fragment), self._title
        if title and fragment.row - title.fragment.row <= _WIDEST_GAP + 2 and title.fragment.overlaps(fragment):
            page.title, self._title = title, None
        still_open = (other for other in self._open if fragment.row - other.last.row <= _GAP_TO_FOOT)
        self._open = [*(other for other in still_open if not other.last.shares_window(fragment)), page]
        self.pages.append(page)
        del self.pages[:-_MOST_PAGES]
        return page

    def end_page(self, mark: Fragment, number: int, total: int) -> None:
        if page := self.page_at(mark, gap=_GAP_TO_FOOT if mark.boxed else _GAP_TO_MARK):
            page.number, page.total = number, total
            self._open.remove(page)
        self.forget_title(mark)

    def end_box(self, border: Fragment) -> None:
        page = self.page_at(border, gap=_GAP_TO_FOOT)
        if page and page.last.boxed:
            page.foot = border.row
            self._open.remove(page)


def showings(pages: list[PrintedPage], menu: Menu) -> list[list[PrintedPage]]:
    """The pages of each showing of a menu, in the order of their numbers."""
    found: list[list[PrintedPage]] = []
    for page in pages:
        if page.menu == menu:
            earlier = next((showing for showing in reversed(found) if _lacks(showing, page)), None)
            if earlier is None:
                found.append([page])
            else:
                earlier.append(page)
                earlier.sort(key=lambda each: each.number or 0)
    return found


def _lacks(showing: list[PrintedPage], page: PrintedPage) -> bool:
    return bool(page.total) and showing[0].total == page.total and all(page.number != each.number for each in showing)


def page_marks(shown: list[list[PrintedPage]]) -> Pages | None:
    """Those of the last showing that has all its pages, or else of the last that has any marks."""
    marked = [Pages(frozenset(page.number or 0 for page in each), each[0].total) for each in shown if each[0].total]
    return max(reversed(marked), key=lambda pages: len(pages.seen) >= pages.total, default=None)


def has_every_page(showing: list[PrintedPage]) -> bool:
    first = showing[0]
    is_dumped = first.title is not None and first.title.is_dumped
    return (is_dumped or len(showing) == first.total) and not any(page.has_gaps for page in showing)
