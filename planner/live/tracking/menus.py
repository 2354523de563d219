"""What a menu is, and what it says of the spells, the pack, the skills or the hero."""

import re
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from planner.character.scales import RANKS, SKILL_LEVELS
from planner.character.shown import PackLine
from planner.game_text.facts.gathering import facts_of
from planner.game_text.screens.item_lines import HEADINGS
from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Menu, Screens, SkillRow, Use
from planner.live.events import Kind
from planner.live.screen.boxes import lists_items
from planner.live.screen.sights import MenuPage
from planner.live.tracking.life import Life
from planner.live.tracking.memory import UNLISTED, MemoryChange, Verb
from planner.live.tracking.sheet import MenuMoment

_MOST_MENUS_KEPT = 6
_MOST_PAGES = 12


class Purpose(StrEnum):
    CAST = "cast"
    SPELLS = "spells"
    SKILLS = "skills"
    ATTRIBUTES = "attributes"
    INVENTORY = "inventory"
    PICKING = "picking"  # The short list behind a prompt's "?".
    OTHER = "other"


_TITLES = {
    Purpose.CAST: re.compile(r"Choose which spell to (?:cast|study)"),
    Purpose.SPELLS: re.compile(
        r"Currently known spells|Choose which spell to|Your magical abilities|Reordering spells"
    ),
    Purpose.SKILLS: re.compile(r"Current skills|Pick a skill to advance"),
    Purpose.ATTRIBUTES: re.compile(r".*\b[Aa]ttributes\b|Your Statistics"),
    Purpose.PICKING: re.compile(r"What do you want to "),
    Purpose.INVENTORY: re.compile(rf"(?i:{'|'.join(HEADINGS)})\b.{{0,14}}$|Inventory\b|[A-Za-z$](?:\)| -) "),
}


@lru_cache(maxsize=32)
def scanned(text: str) -> Screens:
    return scan(text)


class OpenMenu(Struct):
    purpose: Purpose
    title: str
    pages: dict[int, tuple[str, ...]] = {}
    is_logged: bool = False

    def add(self, page: MenuPage) -> bool:
        """Whether the menu has now been seen from start to end."""
        number, count = page.place
        if number <= _MOST_PAGES:
            self.pages[number] = page.lines
        return len(self.pages) >= count and not page.scrolls

    @property
    def screens(self) -> Screens:
        return scanned("\n".join(line for number in sorted(self.pages) for line in self.pages[number]))


def title_of(page: MenuPage) -> str:
    return next((line.strip() for line in page.lines if line.strip()), "")


def purpose_of(page: MenuPage) -> Purpose:
    title = title_of(page)
    purpose = next((purpose for purpose, pattern in _TITLES.items() if pattern.match(title)), Purpose.OTHER)
    # SLASH'EM has a menu of commands that is headed "Inventory".
    return Purpose.OTHER if purpose is Purpose.INVENTORY and not lists_items(page.lines) else purpose


def note_menu(life: Life, menu: OpenMenu, *, is_whole: bool) -> None:
    """Only a list with all its pages removes anything."""
    logged = None
    if menu.purpose in (Purpose.CAST, Purpose.SPELLS):
        is_news = _note_spells(life, menu.screens, is_whole=is_whole)
        logged = Kind.SPELL_MENU if is_news or menu.purpose is Purpose.SPELLS else None
    elif menu.purpose in (Purpose.INVENTORY, Purpose.PICKING):
        _note_pack(life, menu.screens, is_whole=is_whole and menu.purpose is Purpose.INVENTORY)
        logged = Kind.INVENTORY if menu.purpose is Purpose.INVENTORY else None
    elif menu.purpose is Purpose.SKILLS:
        rows = {row.words: row._replace(page=None) for row in menu.screens.skills}
        life.sheet.skills = rows if is_whole else dict([*(life.sheet.skills | rows).items()][-100:])
        life.sheet.whole |= {Menu.SKILLS} if is_whole else set()
        logged = Kind.SKILL_LIST
    elif menu.purpose is Purpose.ATTRIBUTES:
        life.sheet.note_identity(menu.screens)
        if not life.sheet.polymorphed:
            life.sheet.attributes |= menu.screens.attributes
            life.sheet.attributes_are_old &= not menu.screens.attributes
            life.sheet.base_attributes |= menu.screens.base_attributes
    if logged and not menu.is_logged:
        menu.is_logged = True
        life.log(logged)


def _note_spells(life: Life, screens: Screens, *, is_whole: bool) -> bool:
    """Whether it shows another Fail than the last menu did."""
    listed = facts_of(Screens(spells=screens.spells), life.catalog.game).spells
    if not listed:
        return False
    hero, by_name = life.hero, {life.spell_named(row.words): row for row in screens.spells}
    is_in_order = len({row.letter for row in listed.values()}) == len(listed)
    for name, row in listed.items():
        life.list_spell(name, row.letter)
        most = hero.rules.memory.most(hero, row.spell)
        least, high = row.memory or (1, most)
        if name in by_name and by_name[name].turns is None and by_name[name].retention == (100, 100):
            # Beside bands such as "91%-100%", a plain "100%" is a full memory or more.
            least = least if hero.rules.memory.band_width(hero, row.spell) == 1 else hero.rules.memory.start
            high = most
        elif row.band_width:
            high = min(high, hero.rules.memory.start)
        life.change(MemoryChange(Verb.SHOWN, name, least, high))
    if is_whole and len(listed) == len(screens.spells):
        for name in [name for name in life.letters if name not in listed]:
            life.change(MemoryChange(Verb.DROP, name))
            life.log(Kind.SPELL_LOST, name)
        # A sorted menu keeps each spell's letter. Where letters start again on each page, it cannot be sorted.
        order = sorted(listed, key=lambda name: life.letters[name].swapcase()) if is_in_order else list(listed)
        life.letters = {name: life.letters[name] for name in order}
        life.maybe_lost.clear()
        life.listed_on = life.turn
        life.change(MemoryChange(Verb.DROP, UNLISTED))
    if life.sheet.polymorphed:  # Its Fail is that of another form.
        return False
    menu = MenuMoment([row._replace(page=None) for row in screens.spells], is_whole, life.sheet.copy())
    is_news = not life.menus or menu.fail_shown != life.menus[-1].fail_shown
    is_repeat = bool(life.menus) and life.menus[-1].fail_shown <= menu.fail_shown
    life.menus = [*life.menus[: -1 if is_repeat else None], menu][-_MOST_MENUS_KEPT:]
    return is_news and is_whole


def _note_pack(life: Life, screens: Screens, *, is_whole: bool) -> None:
    life.age()
    sheet = life.sheet
    lines = {entry.letter: PackLine(entry.letter, entry.text, entry.heading, entry.cut) for entry in screens.entries}
    headings = {line.heading for line in lines.values()}
    # Some commands list one class alone, or only what is in use.
    has_all = len(headings) > 1 or headings == {None}
    if is_whole and has_all and any(entry.use is Use.PACKED for entry in screens.entries):
        sheet.pack, sheet.classes = {}, list(HEADINGS)
        sheet.whole.add(Menu.INVENTORY)
    elif is_whole and len(headings) == 1:
        sheet.pack = {key: line for key, line in sheet.pack.items() if line.heading not in headings}
        sheet.classes = sorted({*sheet.classes, *filter(None, headings)})
    sheet.pack |= lines


def change_skill(life: Life, words: str, steps: int) -> None:
    name = words.removesuffix(" spells")
    row = life.sheet.skills.get(name)
    if row is None and Menu.SKILLS not in life.sheet.whole:
        return
    row = row or SkillRow(name, SKILL_LEVELS[0], None)
    rank = min(max(RANKS[row.rank] + steps, 0), len(SKILL_LEVELS) - 1)
    life.sheet.skills[name] = row._replace(rank=SKILL_LEVELS[rank])
