"""One pass over the text, handing each fragment to the reader that knows it."""

import re

from planner.game_text.screens.fragments import Fragment, fragments_of
from planner.game_text.screens.inventory import InventoryReader
from planner.game_text.screens.menus import skill_row, spell_row
from planner.game_text.screens.prose import ProseReader
from planner.game_text.screens.seen import Menu, Pages, Screens, SkillRow, SpellRow
from planner.game_text.screens.status import StatusReader

_MOST_ROWS = 200  # No game has half as many spells or skills.
_PAGE_END = re.compile(r"\((?:end|(?:page )?(\d\d?) of (\d\d?))\)")
# A dumplog prints these lists whole.
_DUMPED = {
    "inventory:": Menu.INVENTORY,
    "your inventory": Menu.INVENTORY,
    "spells known in the end": Menu.SPELLS,
    "spells known:": Menu.SPELLS,
    "spells:": Menu.SPELLS,
    "your skills at the end": Menu.SKILLS,
    "skills:": Menu.SKILLS,
}
# Sections of a dumplog that name items and characters which are not the hero's, or not any more.
_ASIDE = re.compile(r"latest messages|major events")
_AFTER_ASIDE = re.compile(
    r"final attributes|voluntary challenges|current skills|base attributes|.*'s attributes:|you were level "
    r"|(?:goodbye|sayonara|aloha|farvel|fare thee well) |[^,]{1,40}, (?:lawful|neutral|chaotic|unaligned) "
)


def scan(text: str) -> Screens:
    scanner = _Scanner()
    for fragment in fragments_of(text):
        scanner.read(fragment)
    return scanner.finish()


class _Scanner:
    def __init__(self) -> None:
        self._screens = Screens()
        self._status = StatusReader()
        self._prose = ProseReader(self._screens)
        self._inventory = InventoryReader()
        self._spells: dict[str, SpellRow] = {}
        self._skills: dict[str, SkillRow] = {}
        self._list: Menu | None = None  # The one that the next page mark belongs to.
        self._aside = False
        self._wording: dict[str, None] = {}

    def read(self, fragment: Fragment) -> None:
        lower = fragment.text.lower()
        self._wording[lower] = None
        # A menu can share a line with the status, so both are looked for.
        is_status = ":" in lower and self._status.read(fragment.text, lower)
        if "(" in lower and (mark := _PAGE_END.search(lower)):
            self._end_page(int(mark[1] or 1), int(mark[2] or 1))
        elif lower in _DUMPED:
            self._screens.whole.add(_DUMPED[lower])
            self._inventory.close(in_full=True)
            self._aside = False
        elif _ASIDE.match(lower):
            self._inventory.close(in_full=True)
            self._aside = True
        elif self._read_row(fragment, lower):
            self._aside = False
        elif self._aside and not is_status and not _AFTER_ASIDE.match(lower):
            self._prose.read(lower, in_messages=True)
        else:
            self._aside = False
            if self._inventory.read_entry(fragment):
                self._list = Menu.INVENTORY
            elif not is_status and not self._inventory.read_wrapped_end(fragment):
                self._inventory.read_stray(fragment)
                self._prose.read(lower, in_messages=False)

    def _read_row(self, fragment: Fragment, lower: str) -> bool:
        if spell := spell_row(fragment.text):
            self._spells.pop(spell.words, None)
            self._spells[spell.words], self._list = spell, Menu.SPELLS
        elif skill := skill_row(lower):
            self._skills.pop(skill.words, None)
            self._skills[skill.words], self._list = skill, Menu.SKILLS
        else:
            return self._inventory.read_heading(fragment.text, lower)
        return True

    def _end_page(self, page: int, pages: int) -> None:
        if self._list is None:
            return
        earlier = self._screens.pages.get(self._list)
        seen = frozenset({page}) | (earlier.seen if earlier and earlier.total == pages else frozenset())
        self._screens.pages[self._list] = Pages(seen, pages)
        if seen >= set(range(1, pages + 1)):
            self._screens.whole.add(self._list)
        if self._list == Menu.SPELLS:
            self._spells = {name: row._replace(page=row.page or page) for name, row in self._spells.items()}
        elif self._list == Menu.SKILLS:
            self._skills = {name: row._replace(page=row.page or page) for name, row in self._skills.items()}
        else:
            self._inventory.end_page(page)
        if self._list == Menu.INVENTORY and page == pages:
            self._inventory.close(in_full=pages == 1)
        self._list = None

    def finish(self) -> Screens:
        screens = self._screens
        self._prose.finish()
        self._status.finish(screens)
        self._inventory.finish(screens)
        screens.spells = list(self._spells.values())[-_MOST_ROWS:]
        screens.skills = list(self._skills.values())[-_MOST_ROWS:]
        screens.wording = "\n".join(self._wording)
        return screens
