"""One pass over the text, handing each fragment to the reader that knows it."""

import re
from bisect import bisect_left

from planner.game_text.screens.fragments import Fragment, fragments_of
from planner.game_text.screens.inventory import looks_like_an_item, read_pack
from planner.game_text.screens.item_lines import ENTRY, LONGEST_ENTRY, entry_of, heading_in
from planner.game_text.screens.menus import is_command_row, looks_like_a_row, skill_row, spell_row
from planner.game_text.screens.pages import (
    MOST_ROWS,
    Holds,
    PageCollector,
    PrintedPage,
    Title,
    has_every_page,
    page_marks,
    showings,
)
from planner.game_text.screens.prose import ProseReader
from planner.game_text.screens.recognition import signs_in
from planner.game_text.screens.seen import Menu, Screens, SkillRow, SpellMenu, SpellRow
from planner.game_text.screens.spirits import SpiritReader
from planner.game_text.screens.status import StatusReader
from planner.game_text.screens.tidying import tidy_lines
from planner.game_text.screens.wrapping import rejoined, unfolded

_TALLEST_SCREEN = 45
_PAGE_END = re.compile(r"\((?:end|(?:page )?(\d\d?) of (\d\d?))\)")
# FIQHack and Fourk repeat each answered menu as a message, with the chosen row as it was then.
_ECHO = re.compile(r"<[a-z]{2,}(?: [a-z/'-]+){0,14}[:?][^>]*(?:>|$)|^[^<]*[%\]]>$")
_DUMPED = re.compile(
    r"inventory:|your inventory:?|spells known(?: in the end)?:?|spells:|your skills at the end:?|skills:"
    r"|spells and supernatural/magical abilities:"
)
_PACK_TITLE = re.compile(r"(?:^| )inventory:(?:.*\((\d\d?)/52 slots\))?")
_OTHER_THINGS_TITLE = re.compile(
    r"(?:take out|pick up|buy|steal) (?:what|which)|to (?:take out|pick up|buy|steal)\b.*\?|loot which"
    r"|contents of |things that (?:are|you feel) here|^discoveries"
)
_PART_TITLE = re.compile(r"what (?:would you like|do you want) to |[a-z] what(?: type of \w+)?\?|pay for which|^unpaid")
_UNLETTERED_ITEM = re.compile(r"(?:an?|the|\d+) ")
_MESSAGE_END = re.compile(r"(?:\.|--more--)$|\)\. ")
_IN_USE = re.compile(r"\((?:being worn|wielded|weapon in \w+|on (?:left|right) \w+)\)(?: [({\[][\w ]{1,12}[)}\]])?$")
_SPELLS_HEADING = re.compile(r"name level category")
_SKILLS_HEADING = re.compile(r"(fighting|miscellaneous|weapon|spellcasting) skills$")
_FIRST_SKILLS, _LAST_SKILLS, _LAST_SCHOOL = ("fighting", "miscellaneous"), "spellcasting", "matter"
_SOME_RANK = re.compile(r"[a-z] \[[a-z /]{4,30}(?:\]|$)")
# Sections of a dumplog that name items and characters which are not the hero's, or not any more.
_ASIDE = re.compile(r"latest messages|major events")
_AFTER_ASIDE = re.compile(
    r"final attributes|voluntary challenges|current skills|base attributes|.*'s attributes:|you were level "
    r"|(?:goodbye|sayonara|aloha|farvel|fare thee well) |[^,]{1,40}, (?:lawful|neutral|chaotic|unaligned) "
)


def scan(text: str) -> Screens:
    scanner = _Scanner()
    for fragment in rejoined(fragments_of(unfolded(list(tidy_lines(text))))):
        scanner.read(fragment)
    return scanner.finish()


class _Scanner:
    def __init__(self) -> None:
        self._screens = Screens()
        self._status = StatusReader()
        self._prose = ProseReader(self._screens)
        self._spirits = SpiritReader(self._screens)
        self._pages = PageCollector()
        self._in_aside = False
        # Dictionaries, to keep the order and drop repeats.
        self._wording: dict[str, None] = {}
        self._strays: dict[str, bool] = {}  # Whether each stands to the right of a window.
        self._unread: dict[str, None] = {}

    def read(self, fragment: Fragment) -> None:
        if not fragment.text:
            self._pages.end_box(fragment)
            return
        lower = fragment.text.lower()
        self._spirits.read(lower)
        # A menu can share a line with the status, so both are looked for.
        is_status = self._status.read(fragment, lower)
        self._wording[fragment.spaced.strip() if is_status else fragment.text] = None
        if ("<" in lower or ">" in lower) and _ECHO.search(lower):
            return
        if "(" in lower and (mark := _PAGE_END.search(lower)):
            self._pages.end_page(fragment, int(mark[1] or 1), int(mark[2] or 1))
        elif not fragment.boxed and _DUMPED.fullmatch(lower):
            self._pages.start(Title(fragment, is_dumped=fragment.column == 0))
            self._in_aside = False
        elif _ASIDE.match(lower):
            self._in_aside = True
        elif self._read_row(fragment, lower):
            self._in_aside = False
        elif self._in_aside and not is_status and not _AFTER_ASIDE.match(lower):
            self._prose.read(lower, in_messages=True)
        else:
            self._in_aside = False
            if not self._read_lettered(fragment, lower):
                self._read_other(fragment, lower, is_status)

    def _read_row(self, fragment: Fragment, lower: str) -> bool:
        if spell := spell_row(fragment.text):
            self._pages.add(fragment, Menu.SPELLS, spell)
        elif skill := skill_row(lower):
            self._pages.add(fragment, Menu.SKILLS, skill)
        elif heading := heading_in(fragment):
            self._pages.add(fragment, Menu.INVENTORY, heading)
        elif match := _SKILLS_HEADING.search(lower):
            self._pages.add(fragment, Menu.SKILLS, match[1])
        elif match := _SPELLS_HEADING.search(lower):
            self._pages.add(fragment, Menu.SPELLS, match[0])
        else:
            return False
        return True

    def _read_lettered(self, fragment: Fragment, lower: str) -> bool:
        match = ENTRY.search(fragment.text)
        if not match or _MESSAGE_END.search(lower):
            return False
        entry = entry_of(match[1], fragment.text[match.end() :][:LONGEST_ENTRY], None, fragment.cut)
        page = self._pages.page_at(fragment)
        in_list = page is not None and page.menu == Menu.INVENTORY
        if not looks_like_an_item(entry) and not in_list:
            if is_command_row(lower):
                return True
            if page or looks_like_a_row(lower):
                self._report(fragment)
                return True
        if in_list or looks_like_an_item(entry) or match[2] == ")":
            self._pages.add(fragment, Menu.INVENTORY, entry)
        return True

    def _read_other(self, fragment: Fragment, lower: str, is_status: bool) -> None:
        if is_status or _UNLETTERED_ITEM.match(lower):
            self._pages.forget_title(fragment)
        if is_status:
            return
        if _OTHER_THINGS_TITLE.search(lower):
            self._pages.start(Title(fragment, Holds.OTHER_THINGS))
        elif _PART_TITLE.search(lower):
            self._pages.start(Title(fragment, Holds.PART_OF_PACK))
        elif match := _PACK_TITLE.search(lower):
            self._pages.start(Title(fragment, items=int(match[1]) if match[1] else None))
        elif _IN_USE.search(lower):
            self._strays[fragment.text[:LONGEST_ENTRY]] = fragment.column > 0
        elif looks_like_a_row(lower) or (_SOME_RANK.search(lower) and self._pages.page_at(fragment, Menu.SKILLS)):
            self._report(fragment)
        else:
            self._prose.read(lower, in_messages=False)

    def _report(self, fragment: Fragment) -> None:
        """A list with a row that was not understood is not whole, so nothing is removed for being absent from it."""
        self._unread[fragment.text[:LONGEST_ENTRY]] = None
        if page := self._pages.page_at(fragment):
            page.has_gaps, page.last = True, fragment

    def finish(self) -> Screens:
        screens, pages = self._screens, self._pages.pages
        self._prose.finish()
        self._status.finish(screens)
        read_pack(pages, screens)
        self._finish_spells(showings(pages, Menu.SPELLS))
        self._finish_skills(showings(pages, Menu.SKILLS))
        # A window over a sidebar leaves the ends of its lines in view.
        screens.strays = [
            line
            for line, is_beside in list(self._strays.items())[:MOST_ROWS]
            if not (is_beside and any(line.rpartition(")")[0] in entry.text for entry in screens.entries))
        ]
        screens.unread_rows += list(self._unread)[:MOST_ROWS]
        screens.signs = signs_in("\n".join(self._wording))
        return screens

    def _finish_spells(self, shown: list[list[PrintedPage]]) -> None:
        screens = self._screens
        for showing in shown:
            rows = [
                row._replace(page=page.number) for page in showing for row in page.rows if isinstance(row, SpellRow)
            ]
            first = showing[0]
            is_whole_box = isinstance(first.rows[0], str) and not first.may_scroll and not first.has_gaps
            if rows:
                whole = has_every_page(showing) or is_whole_box
                screens.spell_menus.append(SpellMenu(self._turn_of(showing), tuple(rows), whole))
        latest = {row.words: row for menu in screens.spell_menus for row in menu.rows}
        screens.spells = list(latest.values())[-MOST_ROWS:]
        self._note_pages(Menu.SPELLS, shown, any(menu.whole for menu in screens.spell_menus))

    def _turn_of(self, showing: list[PrintedPage]) -> int | None:
        """That of the first status below the menu, unless another screen's menu comes between."""
        first, turns = showing[0], self._status.turns
        if first.title and first.title.is_dumped:
            return self._screens.numbers.get("turn")
        top = max(page.first.row for page in showing)
        index = bisect_left(turns, (top, 0))
        if index == len(turns) or turns[index][0] - top > _TALLEST_SCREEN:
            return None
        row, turn = turns[index]
        return None if any(top < page.first.row < row and page.total for page in self._pages.pages) else turn

    def _finish_skills(self, shown: list[list[PrintedPage]]) -> None:
        pages = [page for showing in shown for page in showing]
        rows = [row._replace(page=page.number) for page in pages for row in page.rows if isinstance(row, SkillRow)]
        self._screens.skills = list({row.words: row for row in rows}.values())[-MOST_ROWS:]
        # A box has no page marks if it fits, or if it scrolls; the two ends of one that scrolls may come apart.
        boxes = [page for page in pages if page.foot and not page.has_gaps]
        has_start = any(page.rows[0] in _FIRST_SKILLS for page in boxes)
        has_end = any(_LAST_SKILLS in page.rows and (not page.may_scroll or _has_last_row(page)) for page in boxes)
        self._note_pages(Menu.SKILLS, shown, any(map(has_every_page, shown)) or (has_start and has_end))

    def _note_pages(self, menu: Menu, shown: list[list[PrintedPage]], is_whole: bool) -> None:
        if marks := page_marks(shown):
            self._screens.pages[menu] = marks
        if is_whole:
            self._screens.whole.add(menu)


def _has_last_row(page: PrintedPage) -> bool:
    """Matter is the last school. A list that shows no caps is not of the games whose boxes scroll."""
    last = page.rows[-1]
    return isinstance(last, SkillRow) and (last.words == _LAST_SCHOOL or last.cap is None)
