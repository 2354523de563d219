"""The inventory's lines: headings, letters, wrapped ends and the notes in brackets."""

import re
from dataclasses import dataclass

from planner.game_text.screens.fragments import Fragment
from planner.game_text.screens.seen import Entry, Menu, Screens, Use

# In the order in which the games list them.
HEADINGS = (
    "coins",
    "amulets",
    "weapons",
    "armor",
    "comestibles",
    "scrolls",
    "spellbooks",
    "potions",
    "rings",
    "wands",
    "tools",
    "gems",
)
MOST_ENTRIES = 200  # A pack holds 52.
_LONGEST_ENTRY = 300

_HEADING = re.compile(rf"(?:^|[^a-z,] |^\S{{1,80}} )({'|'.join(HEADINGS)}|armour)(?:/stones)?(?: \('.'\))?:?$")
_ENTRY = re.compile(r"(?:^| )([A-Za-z$#])( [-+]|\)) (?:[^\w\s] )?(?=[^\W_]{2}|[aA] (?!- )|[-+]?[0-9])")
_MESSAGE_END = re.compile(r"(?:\.|--more--)$|\)\. ", re.IGNORECASE)
_WRAPPED_NOTE = re.compile(r"\((?:being|weapon|wielded|alternate|on |in |at |\d+:)|[\w ,;]{1,30}\)$", re.IGNORECASE)
_WRAPPED_WORDS = re.compile(r"[\w' -]{2,60}(?: \([\w ,;:]+\)?)?$")
_LAST_NOTE = re.compile(r" (?:\(([^()]{0,80})\)?|\{[\w ]{0,12}\}?|\[[\w ]{0,12}\]?)$")
_IN_USE = re.compile(r"\((?:being worn|weapon in \w+|on (?:left|right) \w+)\)$", re.IGNORECASE)
_USE_AND_NOTES = re.compile(
    r" \((?:being worn|weapon in|wielded|on left|on right|in quiver)[^()]{0,40}\)(?: \([^()]{0,80}\))*", re.IGNORECASE
)
_CHARGES = re.compile(r"(\d{1,3}):(-?\d{1,3})")
_PLAYERS_TEXT = re.compile(r" (named|called)(?: |$)", re.IGNORECASE)
_NAMED = re.compile(r" named (.+)", re.IGNORECASE)
_USES = {
    "being worn": Use.WORN,
    "being donned": Use.WORN,
    "being doffed": Use.WORN,
    "worn": Use.WORN,
    "embedded in your skin": Use.WORN,
    "on right": Use.WORN,
    "on left": Use.WORN,
    "weapon in": Use.WIELDED,
    "wielded in other": Use.ALTERNATE,
    "wielded in left": Use.LEFT_HAND,
    "wielded in right": Use.RIGHT_HAND,
    "wielded": Use.WIELDED,
    "tethered": Use.WIELDED,
    "alternate weapon": Use.ALTERNATE,
    "in quiver": Use.QUIVERED,
    "at the ready": Use.QUIVERED,
}


@dataclass
class _Line:
    letter: str
    text: str
    heading: str | None
    last: Fragment
    wraps: bool  # Curses wraps its lines; tty cuts them.
    page: int | None = None


class InventoryReader:
    """The inventory may be there several times. A class that is listed again in full replaces its earlier list."""

    def __init__(self) -> None:
        self._sections: dict[str | None, list[_Line]] = {}
        self._heading: str | None = None
        self._run: list[_Line] = []
        self._capitalised = False
        self._strays: dict[str, None] = {}

    def read_heading(self, text: str, lower: str) -> bool:
        match = _HEADING.search(lower) if lower.endswith(("s", "r", ")", ":")) else None
        if not match or _ENTRY.search(lower):
            return False
        capitalised = match[1].title() in text
        if self._capitalised and not capitalised:  # The wrapped end of "scroll of enchant armor".
            return False
        self._capitalised = capitalised
        self.close(in_full=self._heading is not None)
        self._heading = match[1].replace("armour", "armor")
        return True

    def read_entry(self, fragment: Fragment) -> bool:
        match = _ENTRY.search(fragment.text)
        if not match or _MESSAGE_END.search(fragment.text):
            return False
        text = fragment.text[match.end() :][:_LONGEST_ENTRY]
        self._run.append(_Line(match[1], text, self._heading, fragment, wraps=match[2] == ")"))
        del self._run[:-MOST_ENTRIES]
        return True

    def read_wrapped_end(self, fragment: Fragment) -> bool:
        line = self._run[-1] if self._run else None
        if not line or (line.last.row + 1, line.last.column) != (fragment.row, fragment.column):
            return False
        unfinished = line.wraps and not line.text.endswith(")") and _WRAPPED_WORDS.match(fragment.text)
        if len(line.text) > _LONGEST_ENTRY or not (unfinished or _WRAPPED_NOTE.match(fragment.text)):
            return False
        line.text, line.last = f"{line.text} {fragment.text}", fragment
        return True

    def read_stray(self, fragment: Fragment) -> None:
        """Keep a line that says something is in use but has lost its letter, so that it can be reported."""
        if _IN_USE.search(fragment.text) and len(self._strays) < MOST_ENTRIES:
            self._strays[fragment.text[:_LONGEST_ENTRY]] = None

    def end_page(self, page: int) -> None:
        for section in (*self._sections.values(), self._run):
            for line in section:
                line.page = line.page or page

    def close(self, *, in_full: bool) -> None:
        if self._run:
            letters = {line.letter for line in self._run}
            earlier = [] if in_full else self._sections.get(self._heading, [])
            self._sections.pop(self._heading, None)
            kept = [line for line in earlier if line.letter not in letters]
            self._sections[self._heading] = (kept + self._run)[-MOST_ENTRIES:]
        self._heading, self._run = None, []

    def finish(self, screens: Screens) -> None:
        self.close(in_full=False)
        lines = {(line.letter, line.text): line for section in self._sections.values() for line in section}
        screens.entries = [_entry(line) for line in lines.values()][-MOST_ENTRIES:]
        screens.strays = list(self._strays)
        seen = sorted(HEADINGS.index(heading) for heading in self._sections if heading)
        if len(seen) == 1:  # Some commands list one class alone.
            screens.headings = {HEADINGS[seen[0]]}
        elif Menu.INVENTORY in screens.whole and (seen or any(entry.use == Use.PACKED for entry in screens.entries)):
            screens.headings = set(HEADINGS)
        elif seen:
            first = 0 if seen[0] <= HEADINGS.index("armor") else seen[0]
            screens.headings = set(HEADINGS[first : seen[-1] + 1])


def _entry(line: _Line) -> Entry:
    phrase, use, charges = line.text, Use.PACKED, None
    # Whatever follows the notes, such as a bit of map, is no part of the item.
    if (notes := _USE_AND_NOTES.search(phrase)) and "(" not in phrase[notes.end() :]:
        phrase = phrase[: notes.end()]
    while match := _LAST_NOTE.search(phrase):
        note = (match[1] or "").lower()
        phrase = phrase[: match.start()]
        use = _use(note, cut=not match[0].endswith(")")) or use
        if counts := _CHARGES.fullmatch(note):
            charges = int(counts[1]), int(counts[2])
    named, own = _NAMED.search(phrase), _PLAYERS_TEXT.search(phrase)
    return Entry(
        text=line.text,
        phrase=phrase[: own.start()] if own else phrase,
        use=use,
        heading=line.heading,
        named=named[1] if named else None,
        called=bool(own and own[1].lower() == "called"),
        charges=charges,
        cut=use == Use.PACKED and line.last.cut and not line.text.endswith((")", "}")),
        letter=line.letter,
        page=line.page,
    )


def _use(note: str, *, cut: bool) -> Use | None:
    for words, use in _USES.items():
        if note.startswith(words):
            return use
    if not (cut and note):
        return None
    return (
        Use.WIELDED if "wielded".startswith(note) else next((u for w, u in _USES.items() if w.startswith(note)), None)
    )
