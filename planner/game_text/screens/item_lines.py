"""One line of an inventory: a heading, or an item with its letter and the notes in brackets."""

import re
from functools import lru_cache

from planner.game_text.screens.fragments import Fragment
from planner.game_text.screens.seen import Entry, Use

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
LONGEST_ENTRY = 300

ENTRY = re.compile(r"(?:^| )([A-Za-z$#])( [-+]|\)) (?:[^\w\s] )?(?=[^\W_]{2}|[aA] (?!- )|[-+]?[0-9])")
USE_NOTE = re.compile(
    r" \((?:being worn|weapon in|wielded|on left|on right|in quiver)[^()]{0,40}\)(?: \([^()]{0,80}\))*", re.IGNORECASE
)
_HEADING = re.compile(rf"(?:^| )({'|'.join(HEADINGS)}|armour)(?:/stones)?(?: \(?'.'\)?)?:?$")
# What can stand before a heading: nothing, one word, or a bit of map, whose walls may be drawn in letters.
_BEFORE_HEADING = re.compile(r"^\S*$|[^a-z,]$|(?:^|[^a-z])[jklmnqtuvwx]+$")
_LAST_NOTE = re.compile(r" (?:\(([^()]{0,80})\)?|\{[\w ]{0,12}\}?|\[[-+|\w ]{0,24}\]?)$")
_CHARGES = re.compile(r"(\d{1,3}):(-?\d{1,3})(?:,\d+)?")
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


def heading_in(fragment: Fragment) -> str | None:
    lower = fragment.text.lower()
    match = _HEADING.search(lower) if lower.endswith(("s", "r", ")", ":", "'")) else None
    if not match or ENTRY.search(lower):
        return None
    stands_apart = f"  {match[1]}" in fragment.spaced.lower()
    return (
        match[1].replace("armour", "armor") if stands_apart or _BEFORE_HEADING.search(lower[: match.start()]) else None
    )


@lru_cache(maxsize=1024)
def entry_of(letter: str, text: str, heading: str | None, cut: bool, page: int | None = None) -> Entry:
    """`text` is what follows the letter. `cut` says that it runs up to the edge of its window."""
    phrase, use, charges = text, Use.PACKED, None
    # Whatever follows the notes, such as a bit of map, is no part of the item.
    if (notes := USE_NOTE.search(phrase)) and "(" not in phrase[notes.end() :]:
        phrase = phrase[: notes.end()]
    while match := _LAST_NOTE.search(phrase):
        note = (match[1] or "").lower()
        phrase = phrase[: match.start()]
        use = _use(note, cut=not match[0].endswith(")")) or use
        if counts := _CHARGES.fullmatch(note):
            charges = int(counts[1]), int(counts[2])
    named, own = _NAMED.search(phrase), _PLAYERS_TEXT.search(phrase)
    return Entry(
        text=text,
        phrase=phrase[: own.start()] if own else phrase,
        use=use,
        heading=heading,
        named=named[1] if named else None,
        called=bool(own and own[1].lower() == "called"),
        charges=charges,
        cut=cut and use == Use.PACKED and not text.endswith((")", "}", "]")),
        letter=letter,
        page=page,
    )


def _use(note: str, *, cut: bool) -> Use | None:
    for words, use in _USES.items():
        if note.startswith(words):
            return use
    if not (cut and note):
        return None
    if "wielded".startswith(note):
        return Use.WIELDED
    return next((use for words, use in _USES.items() if words.startswith(note)), None)
