"""The lists of items in a text, to one account of the pack."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase

from planner.game_text.screens.item_lines import HEADINGS
from planner.game_text.screens.pages import MOST_ROWS, Holds, PrintedPage, has_every_page, page_marks, showings
from planner.game_text.screens.seen import Entry, Menu, Screens, Use

_ITEM_START = re.compile(r"(?:an?|the|some|blessed|uncursed|cursed|[-+]?\d+|\w+'s) ", re.IGNORECASE)
# Hardly any pack lacks both, but the short list behind a prompt's "?" does.
_USUAL_CLASSES = {"armor", "comestibles"}
_FEWEST_TELLING_LETTERS = 3  # A later page of the pack may well begin with a, or even with a and b.
_SHARED_LETTER = "#"  # Of every item past the 52nd.


def looks_like_an_item(entry: Entry) -> bool:
    """Rather than a choice in some other menu."""
    return entry.use != Use.PACKED or bool(_ITEM_START.match(entry.text))


@dataclass
class _ItemList:
    """One showing of a list of items."""

    pages: list[PrintedPage]
    entries: list[Entry] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    in_full: set[str] = field(default_factory=set)  # The classes that are there from heading to last item.

    @property
    def has_item_in_use(self) -> bool:
        return any(entry.use != Use.PACKED or entry.cut for entry in self.entries)

    @property
    def is_whole(self) -> bool:
        first = self.pages[0]
        if first.title and first.title.items == sum(entry.letter != "$" for entry in self.entries):
            return True
        starts = isinstance(first.rows[0], str) and HEADINGS.index(first.rows[0]) <= HEADINGS.index("armor")
        return has_every_page(self.pages) or (starts and not first.may_scroll and not first.has_gaps)


def read_pack(pages: list[PrintedPage], screens: Screens) -> None:
    """The inventory may be there several times, and among other lists that look like it."""
    lists = [_item_list(showing) for showing in showings(pages, Menu.INVENTORY)]
    lists = [each for each in lists if (each.headings and each.entries) or any(map(looks_like_an_item, each.entries))]
    has_real_pack = any(len(each.headings) > 1 and each.has_item_in_use for each in lists)
    kinds = [_holds(each, has_real_pack) for each in lists]
    packs = [each for each, kind in zip(lists, kinds, strict=True) if kind == Holds.PACK]
    entries: list[Entry] = []
    for each in packs:
        entries = _updated(entries, each)
    if marks := page_marks([each.pages for each in packs]):
        screens.pages[Menu.INVENTORY] = marks
    if any(each.is_whole for each in packs):
        screens.whole.add(Menu.INVENTORY)
    screens.headings = _classes_covered(packs, entries, Menu.INVENTORY in screens.whole)
    for each, kind in zip(reversed(lists), reversed(kinds), strict=True):
        if kind == Holds.PART_OF_PACK and len(screens.headings) < len(HEADINGS):
            letters = {entry.letter for entry in entries}
            entries += [entry._replace(page=None) for entry in each.entries if entry.letter not in letters]
    screens.pack_is_partial = bool(entries) and not packs
    screens.entries = entries[-MOST_ROWS:]


def _item_list(pages: list[PrintedPage]) -> _ItemList:
    found = _ItemList(pages)
    heading, is_unbroken, expected = None, False, 1
    for page in pages:
        if (page.number or 1) != expected:
            heading, is_unbroken = None, False
        expected = (page.number or 1) + 1
        for row in page.rows:
            if isinstance(row, Entry):
                found.entries.append(row._replace(heading=heading, page=page.number))
            elif isinstance(row, str):
                if heading and is_unbroken and not page.has_gaps:
                    found.in_full.add(heading)
                heading, is_unbroken = row, True
                found.headings.append(row)
    if heading and found.is_whole:
        found.in_full.add(heading)
    return found


def _holds(items: _ItemList, has_real_pack: bool) -> Holds:
    first = items.pages[0]
    if first.title:
        # Nothing in a bag is in use, so that title was a player's own words: "the contents of my pack".
        is_misread = first.title.holds == Holds.OTHER_THINGS and any(each.use != Use.PACKED for each in items.entries)
        return Holds.PACK if is_misread else first.title.holds
    if _is_later_page_of_a_bag(items):
        return Holds.OTHER_THINGS
    # A list with no title may be the one behind a prompt's "?", or a bag's whose title was not copied.
    if not items.headings or not (first.total == 1 or first.foot):
        return Holds.PACK
    if has_real_pack and not items.has_item_in_use:
        is_lettered_afresh = "".join(entry.letter for entry in items.entries).lstrip("$") in ascii_lowercase
        if is_lettered_afresh and items.entries and items.entries[0].letter in "$a":
            return Holds.OTHER_THINGS
    if len(items.headings) == 1:
        return Holds.PACK if items.has_item_in_use and not has_real_pack else Holds.PART_OF_PACK
    is_usual = _USUAL_CLASSES & set(items.headings) or (items.has_item_in_use and len(items.headings) > 3)
    return Holds.PACK if is_usual else Holds.PART_OF_PACK


def _is_later_page_of_a_bag(items: _ItemList) -> bool:
    """Such a menu letters each page afresh, where the things in the pack keep their own letters."""
    letters = "".join(entry.letter for entry in items.entries if entry.page == items.pages[0].number)
    is_lettered_afresh = len(letters) >= _FEWEST_TELLING_LETTERS and ascii_lowercase.startswith(letters)
    return (items.pages[0].number or 1) > 1 and is_lettered_afresh and not items.has_item_in_use


def _updated(earlier: list[Entry], later: _ItemList) -> list[Entry]:
    """A later list replaces the lines that it has letters for, and each class that it shows in full."""
    by_letter = {entry.letter: entry for entry in earlier}
    letters = {entry.letter for entry in later.entries} - {_SHARED_LETTER}
    texts = {entry.text for entry in later.entries}
    replaces_all = later.is_whole and len(later.headings) != 1
    kept = [
        entry
        for entry in ([] if replaces_all else earlier)
        if entry.letter not in letters
        and entry.heading not in later.in_full
        and not (entry.letter == _SHARED_LETTER and entry.text in texts)
    ]
    entries = kept + [_fuller(entry, by_letter.get(entry.letter)) for entry in later.entries]
    if not replaces_all and letters <= by_letter.keys():  # It adds nothing, so the earlier order is kept.
        places = {letter: place for place, letter in enumerate(by_letter)}
        entries.sort(key=lambda entry: places.get(entry.letter, len(places)))
    return entries[-MOST_ROWS:]


def _fuller(entry: Entry, earlier: Entry | None) -> Entry:
    """A sidebar cuts lines short, and a window over it hides their headings."""
    if earlier is None or not earlier.text.startswith(entry.text):
        return entry
    return earlier if entry.cut else entry._replace(heading=entry.heading or earlier.heading)


def _classes_covered(packs: list[_ItemList], entries: list[Entry], is_whole: bool) -> set[str]:
    seen = sorted({HEADINGS.index(heading) for each in packs for heading in each.headings})
    if len(seen) == 1:  # Some commands list one class alone.
        return {HEADINGS[seen[0]]}
    if is_whole and (seen or any(entry.use == Use.PACKED for entry in entries)):
        return set(HEADINGS)
    if not seen:
        return set()
    first = 0 if seen[0] <= HEADINGS.index("armor") else seen[0]
    return set(HEADINGS[first : seen[-1] + 1])
