"""One pass over the text, handing each cell to the reader that knows it."""

import re

from planner.game_text.screens.cells import Cell, cells_of
from planner.game_text.screens.inventory import InventoryReader
from planner.game_text.screens.menus import skill_row, spell_row
from planner.game_text.screens.prose import ProseReader
from planner.game_text.screens.seen import INVENTORY, SKILLS, SPELLS, Screens, SkillRow, SpellRow
from planner.game_text.screens.status import StatusReader

_MOST_ROWS = 200  # No game has half as many spells or skills.
_PAGE_END = re.compile(r"\((?:end|(?:page )?(\d\d?) of (\d\d?))\)")
# A dumplog prints these lists whole.
_DUMPED = {
    "inventory:": INVENTORY,
    "your inventory": INVENTORY,
    "spells known in the end": SPELLS,
    "spells known:": SPELLS,
    "spells:": SPELLS,
    "your skills at the end": SKILLS,
    "skills:": SKILLS,
}
# Sections of a dumplog that name items and characters which are not the hero's, or not any more.
_ASIDE = re.compile(r"latest messages|major events")
_AFTER_ASIDE = re.compile(
    r"final attributes|voluntary challenges|current skills|base attributes|.*'s attributes:|you were level "
    r"|(?:goodbye|sayonara|aloha|farvel|fare thee well) |[^,]{1,40}, (?:lawful|neutral|chaotic|unaligned) "
)


def scan(text: str) -> Screens:
    scanner = _Scanner()
    for cell in cells_of(text):
        scanner.read(cell)
    return scanner.finish()


class _Scanner:
    def __init__(self) -> None:
        self._screens = Screens()
        self._status = StatusReader()
        self._prose = ProseReader(self._screens)
        self._inventory = InventoryReader()
        self._spells: dict[str, SpellRow] = {}
        self._skills: dict[str, SkillRow] = {}
        self._pages_left: dict[str, set[int]] = {}
        self._list: str | None = None  # The one that the next page mark belongs to.
        self._aside = False
        self._wording: dict[str, None] = {}

    def read(self, cell: Cell) -> None:
        lower = cell.text.lower()
        self._wording[lower] = None
        # A menu can share a line with the status, so both are looked for.
        is_status = ":" in lower and self._status.read(cell.text, lower)
        if "(" in lower and (mark := _PAGE_END.search(lower)):
            self._end_page(int(mark[1] or 1), int(mark[2] or 1))
        elif lower in _DUMPED:
            self._screens.whole.add(_DUMPED[lower])
            self._inventory.close(in_full=True)
            self._aside = False
        elif _ASIDE.match(lower):
            self._inventory.close(in_full=True)
            self._aside = True
        elif self._read_row(cell, lower):
            self._aside = False
        elif self._aside and not is_status and not _AFTER_ASIDE.match(lower):
            self._prose.read(lower, in_messages=True)
        else:
            self._aside = False
            if self._inventory.read_entry(cell):
                self._list = INVENTORY
            elif not is_status and not self._inventory.read_wrapped_end(cell):
                self._inventory.read_stray(cell)
                self._prose.read(lower, in_messages=False)

    def _read_row(self, cell: Cell, lower: str) -> bool:
        if spell := spell_row(lower):
            self._spells.pop(spell.words, None)
            self._spells[spell.words], self._list = spell, SPELLS
        elif skill := skill_row(lower):
            self._skills.pop(skill.words, None)
            self._skills[skill.words], self._list = skill, SKILLS
        else:
            return self._inventory.read_heading(cell.text, lower)
        return True

    def _end_page(self, page: int, pages: int) -> None:
        if self._list is None:
            return
        left = self._pages_left.setdefault(self._list, set(range(1, pages + 1)))
        left.discard(page)
        if not left or pages == 1:
            self._screens.whole.add(self._list)
        if self._list == INVENTORY and page == pages:
            self._inventory.close(in_full=pages == 1)
        self._list = None

    def finish(self) -> Screens:
        screens = self._screens
        self._prose.finish()
        self._status.finish(screens)
        self._inventory.finish(screens)
        screens.spells = list(self._spells.values())[-_MOST_ROWS:]
        screens.skills = list(self._skills.values())[-_MOST_ROWS:]
        screens.missing_pages = self._pages_left.keys() - screens.whole
        screens.wording = "\n".join(self._wording)
        return screens
