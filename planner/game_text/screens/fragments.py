"""Pasted text to fragments: the stretches of a line between window borders, tidied."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# No terminal is this wide, and the limit keeps every later pattern's work in line with the text's size.
WIDEST_LINE = 600
_TERMINAL_WIDTHS = (79, 80)

_CURSOR_FORWARD = re.compile(r"\x1b\[[0-9]{0,3}C")
_CURSOR_PLACE = re.compile(r"\x1b\[[0-9;]{0,9}[Hf]")
_ESCAPE = re.compile(r"\x1b(?:\[[0-9;:?]{0,40}[A-Za-z]|[()][0-9A-Z]|[=>78])")
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\ud800-\udfff]")
_TYPOGRAPHY = {"’": "'", "−": "-", "–": "-", "—": "-", "\xa0": " "}
_QUOTING = re.compile(r"(?: ?>)+ ?")
# What a chat program puts before each line: a time, a nick, or both.
_TIME = r"(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
_NICK = r"< ?[@+%~&]?[A-Za-z_][\w\[\]^`{}|-]{0,30}>"
_CHAT_PREFIX = re.compile(rf"(?:[\[(]{_TIME}[\])]|{_TIME})(?:\s+(?:{_NICK}|\w{{1,30}}:(?=\s)))?\s?|{_NICK}\s?")
# The last two are what CP437's upright walls become when read as Latin-1.
_BETWEEN_WALLS = re.compile("[^|\u2500-\u257f³º]+")
_BETWEEN_DRAWN_WALLS = re.compile("[^\u2500-\u257f³º]+")
_PLAYERS_BAR = re.compile(r" (?:named|called) [^|]{0,63}\|", re.IGNORECASE)
_RAW_CORNERS = re.compile(r"lq{8,}k?")
_WORD = re.compile(r"[A-Za-z]{2}")


class Fragment(NamedTuple):
    text: str  # With single spaces.
    row: int
    column: int  # Of its window's left edge.
    cut: bool  # It runs up to the right edge, so its end may be missing.


def fragments_of(text: str) -> Iterator[Fragment]:
    raw_walls: set[int] = set()
    for row, whole in enumerate(_plain(text).splitlines()):
        line = whole[:WIDEST_LINE].rstrip()
        if chat := _CHAT_PREFIX.match(line):
            line = line[chat.end() :]
        if line.startswith((">", " >")) and (quoting := _QUOTING.match(line)):
            line = line[quoting.end() :]
        if raw_walls or "lqq" in line:
            line, raw_walls = _with_drawn_walls(line, raw_walls)
        if not _WORD.search(line):
            continue
        bar_is_text = not line.endswith("|") and "|" in line and _PLAYERS_BAR.search(line)
        for match in (_BETWEEN_DRAWN_WALLS if bar_is_text else _BETWEEN_WALLS).finditer(line):
            stretch = match[0]
            if _WORD.search(stretch):
                at_edge = match.end() < len(line) or len(line) in _TERMINAL_WIDTHS
                yield Fragment(" ".join(stretch.split()), row, match.start(), at_edge and stretch[-1] != " ")


def _plain(text: str) -> str:
    text = _ESCAPE.sub("", _CURSOR_PLACE.sub("\n", _CURSOR_FORWARD.sub(" ", text)))
    for typeset, typed in _TYPOGRAPHY.items():
        text = text.replace(typeset, typed)
    return _UNPRINTED.sub("", text.replace("\r\r\n", "\n"))


def _with_drawn_walls(line: str, above: set[int]) -> tuple[str, set[int]]:
    """A terminal without line drawing shows a window's sides as x. Only those below a corner are walls."""
    walls = {column for column in above if line[column : column + 1] == "x"}
    drawn = "".join("│" if column in walls else mark for column, mark in enumerate(line)) if walls else line
    for top in _RAW_CORNERS.finditer(line):
        walls |= {top.start(), top.end() - 1}
    return drawn, walls
