"""Menus as curses and NetHack 4 draw them: in a box over the other windows."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_TOP = re.compile(r"┌─{12,}┐|\+-{12,}\+")
_TITLE = re.compile(
    r"Choose which spell|Currently known spells|Your magical abilities|Reordering spells|Current skills|Pick a skill"
    r"|Read the spellbook|[^?]*[Aa]ttributes:?$|Your Statistics"
)
_LIST_START = re.compile(r"(?:[A-Z][a-z/]+ ?){1,2}(?:\(?'.'\)?)?$|Inventory\b|What .*\?$|[A-Za-z$](?:\)| -) ")
_ENTRY = re.compile(r" ?[A-Za-z$#](?:\)| -) (?:[^\w\s] )?(\S+) .*[^.]$")
_ARTICLE = re.compile(r"an?|[Tt]he|your|some|\d+")
_SHORTEST_SCREEN = 24


class Box(NamedTuple):
    top: int
    left: int
    lines: tuple[str, ...]

    @property
    def place(self) -> tuple[int, int, int]:
        return self.top, self.left, len(self.lines)

    @property
    def title(self) -> str:
        return next((line.strip() for line in self.lines if line.strip()), "")


def has_edge(row: str) -> bool:
    return "──────────" in row or "+----------" in row


def boxes_on(rows: Sequence[str]) -> Iterator[Box]:
    """Those that are drawn whole, and whose top edge nothing covers."""
    for top, row in enumerate(rows):
        if not has_edge(row):
            continue
        for edge in _TOP.finditer(row):
            left, right = edge.start(), edge.end() - 1
            bottom = top + 1
            while bottom < len(rows) and rows[bottom][left : left + 1] in ("│", "|"):
                bottom += 1
            if top + 1 < bottom < len(rows) and rows[bottom][left : left + 2] in ("└─", "+-"):
                yield Box(top, left, tuple(line[left + 1 : right].rstrip() for line in rows[top + 1 : bottom]))


def has_title(box: Box) -> bool:
    return bool(_TITLE.match(box.title))


def is_menu(box: Box) -> bool:
    """The map, the messages, the status and the permanent inventory have boxes too. The last drops its articles."""
    return has_title(box) or (bool(_LIST_START.match(box.title)) and lists_items(box.lines))


def lists_items(lines: Sequence[str]) -> bool:
    """Nearly every lettered line begins with an article or a count."""
    first_words = [entry[1] for entry in map(_ENTRY.match, lines) if entry]
    with_article = sum(bool(_ARTICLE.fullmatch(word)) for word in first_words)
    return with_article > 0.8 * len(first_words)


def is_question(box: Box) -> bool:
    """UnNetHack asks in a small window over the map."""
    return box.top > 1 and len(box.lines) <= 4 and box.title[:1].isupper() and "?" in "".join(box.lines)


def may_scroll(box: Box, rows: Sequence[str]) -> bool:
    """A NetHack 4 menu has no page marks. It scrolls if its box takes up the screen's whole height."""
    bottom = box.top + len(box.lines) + 1
    return box.top == 0 and bottom >= _SHORTEST_SCREEN - 1 and not any(rows[bottom + 1 :])
