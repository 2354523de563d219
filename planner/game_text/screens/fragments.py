"""Lines to fragments: the stretches of a line between window borders."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from planner.game_text.screens.tidying import WIDEST_LINE

_TERMINAL_WIDTHS = (79, 80)
# The last two are what CP437's upright walls become when read as Latin-1.
_BETWEEN_WALLS = re.compile("[^|\u2500-\u257f³º]+")
_BETWEEN_DRAWN_WALLS = re.compile("[^\u2500-\u257f³º]+")
_PLAYERS_BAR = re.compile(r" (?:named|called) [^|]{0,63}\|", re.IGNORECASE)
_RAW_CORNERS = re.compile(r"lq{8,}k?")
_BOTTOM_BORDER = re.compile("[└╚][─═]{12,}|mq{12,}|ÀÄ{12,}|[-+]-{12,}")
# Two letters together, or the figures that end a wrapped row. A map seldom has either.
_WORD = re.compile(r"[A-Za-z]{2}|[A-Za-z] -$|T: ?\d|^[-\dx% /()\]]{0,30}[\d\]][-%)]?$|^%$")


class Fragment(NamedTuple):
    text: str  # With single spaces. The bottom border of a window is a fragment with no text.
    row: int
    column: int  # Of its window's left edge.
    right: int = WIDEST_LINE  # Of its window's right edge.
    cut: bool = False  # It runs up to the right edge, so its end may be missing.
    spaced: str = ""  # As it stands in the line.

    @property
    def boxed(self) -> bool:
        return self.right < WIDEST_LINE

    def shares_window(self, other: "Fragment") -> bool:
        """A tty menu has no border, and bits of the map to its left move its apparent edge from row to row."""
        return self.column == other.column if self.boxed or other.boxed else True

    def overlaps(self, other: "Fragment") -> bool:
        return self.column < other.right and other.column < self.right


def fragments_of(lines: Sequence[str]) -> Iterator[Fragment]:
    raw_walls: set[int] = set()
    widest = max((len(line.rstrip()) for line in lines), default=0)
    for row, whole in enumerate(lines):
        line = whole.rstrip()
        if raw_walls or "lqq" in line:
            line, raw_walls = _with_drawn_walls(line, raw_walls)
        if _WORD.search(line):
            bar_is_text = not line.endswith("|") and "|" in line and _PLAYERS_BAR.search(line)
            for match in (_BETWEEN_DRAWN_WALLS if bar_is_text else _BETWEEN_WALLS).finditer(line):
                stretch, (start, end) = match[0], match.span()
                if _WORD.search(stretch):
                    boxed = end < len(line)
                    is_sidebar = start > _TERMINAL_WIDTHS[0] and end == widest
                    cut = (boxed or is_sidebar or end in _TERMINAL_WIDTHS) and not stretch[-1].isspace()
                    yield Fragment(" ".join(stretch.split()), row, start, end if boxed else WIDEST_LINE, cut, stretch)
        for border in _BOTTOM_BORDER.finditer(line):
            yield Fragment("", row, border.start() + 1, border.end())


def _with_drawn_walls(line: str, above: set[int]) -> tuple[str, set[int]]:
    """A terminal without line drawing shows a window's sides as x. Only those below a corner are walls."""
    walls = {column for column in above if line[column : column + 1] == "x"}
    drawn = "".join("│" if column in walls else mark for column, mark in enumerate(line)) if walls else line
    for top in _RAW_CORNERS.finditer(line):
        walls |= {top.start(), top.end() - 1}
    return drawn, walls
