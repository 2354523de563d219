"""The curses and NetHack 4 interfaces. They send only the cells that change, so everything is read from the screen."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from planner.live.screen.boxes import Box, boxes_on, has_edge, has_title, is_menu, is_question, may_scroll
from planner.live.screen.sights import MenuPage, Viewer
from planner.live.screen.status_rows import is_status
from planner.live.screen.terminal import Terminal, printed

_SENTENCE = re.compile(r"(?:^|[│|]) ?([\w<\"+\[(-][^│|┌└├]*[a-z][a-z][^│|┌└├]*)")
_MORE = re.compile(r" *(?:>>|--More--)$")
_GAP = re.compile(r"  +")
_GOES_ON = re.compile(r"\[(?!\d+ turns)|\(")  # A prompt's choices.
_CHOICE = re.compile(r"<[A-Za-z$]>")
_FIGURE = re.compile(r"\b(?:T|HP|Pw|Time +):[ \[]*\d+")
_MOST_PANELS = 4
_MAP_WIDTH = 80
_ROWS_ABOVE, _WIDTH_COMPARED = 4, 40
_STATUS_TOP_WITH_ONE_ROW = 22
_MESSAGE_ENDS = (".", "!", "?", ")", "]", ">", '"')


class MessageLine(NamedTuple):
    """A line of new messages. The lines above it tell it from a later one with the same words."""

    row: int
    column: int
    text: str
    above: tuple[str, ...]

    def grew_from(self, old: "MessageLine") -> bool:
        same_place = self.column == old.column and all(a == b for a, b in zip(self.above, old.above, strict=False))
        return same_place and self.text.startswith(old.text)


@lru_cache(maxsize=512)
def _sentences(row: str) -> tuple[tuple[int, str], ...]:
    found = ((match.start(1), _MORE.sub("", match[1].rstrip())) for match in _SENTENCE.finditer(row))
    return tuple((column, text) for column, text in found if not is_status(text))


class WindowReader(Struct):
    lines: list[MessageLine] = []  # Those that were new at the last look.
    has_bold_messages: bool = False
    is_nethack_4: bool = False
    was_at_more: bool = False
    menu: Box | None = None
    figures: list[str] = []  # Of the status, at the last look for a menu.
    panels: list[tuple[int, int, int]] = []  # The places of boxes that look like menus, but stay up during play.
    question: Box | None = None

    def after_piece(self, viewer: Viewer, row: int, written: str) -> None:
        self.is_nethack_4 = self.is_nethack_4 or "\x1b%" in written  # It names its character set in every redraw.
        if self.menu and "<" in written and _CHOICE.match(printed(written)):
            index = row - self.menu.top - 1
            if 0 <= index < len(self.menu.lines):
                viewer.see_choice(self.menu.lines[index])

    def read_menu(self, terminal: Terminal, viewer: Viewer, changed: set[int], status: Iterable[int]) -> list[str]:
        """Tells of a menu or a new page of it. Gives the question that a small window asks, if one has come up."""
        rows = terminal.rows
        if not (self.menu or self.question or any(has_edge(rows[row]) for row in changed)):
            return []
        boxes = list(boxes_on(rows))
        old, figures = self.menu, [figure for row in sorted(status) for figure in _FIGURE.findall(rows[row])]
        same = [box for box in boxes if old and box.place == old.place]
        if same and len(figures) == len(self.figures) and figures != self.figures and not has_title(same[0]):
            self.panels = [*self.panels[-_MOST_PANELS:], same.pop().place]
        self.figures = figures
        # The game waits in the newest menu, which is drawn over any other.
        others = [box for box in boxes if box not in same and box.place not in self.panels and is_menu(box)]
        self.menu = next(iter(others if not same or not is_menu(same[0]) else ()), next(iter(same), None))
        if self.menu and self.menu != old and not any(map(_CHOICE.match, self.menu.lines)):
            opens = self.menu not in same
            viewer.see_menu(MenuPage(self.menu.lines, opens, may_scroll(self.menu, rows)))
        if old and not self.menu and (answer := _echoed_answer(rows, old.title)):
            viewer.see_choice(answer)
        asked, self.question = self.question, next(filter(is_question, boxes), None)
        if self.menu or not self.question or self.question == asked:
            return []
        return [" ".join(line.strip() for line in self.question.lines)]

    def new_messages(self, terminal: Terminal, changed: set[int], status_top: int) -> list[str]:
        """Bold lines that were not there at the last look. A screen with one row for messages has no bold."""
        one_row = status_top <= _STATUS_TOP_WITH_ONE_ROW
        if self.is_nethack_4 and not one_row:
            lines = self._lines_at_the_left(terminal.rows, status_top)
        else:
            rows = sorted(changed.union(line.row for line in self.lines))
            lines = list(self._lines_in(terminal, rows, top_row_counts=one_row and not self.has_bold_messages))
        earlier, self.lines = list(self.lines), lines
        messages: list[str] = []
        # For each place where a wrapped message would go on: which message, and whether it seems to have ended.
        line_above: dict[tuple[int, int], tuple[int, bool]] = {}
        for line in lines:
            old = next((old for old in earlier if line.grew_from(old)), None)
            if old:
                earlier.remove(old)
            if text := line.text[len(old.text) if old else 0 :].strip():
                index, has_ended = line_above.get(line[:2], (len(messages), True))
                if has_ended and not _GOES_ON.match(text):
                    index = len(messages)
                messages[index : index + 1] = [" ".join([*messages[index : index + 1], text])]
                line_above[line.row + 1, line.column] = index, text.endswith(_MESSAGE_ENDS)
        return messages

    def waits_at_more(self, terminal: Terminal) -> bool:
        return any(">>" in terminal.rows[line.row] or "--More--" in terminal.rows[line.row] for line in self.lines)

    def _lines_at_the_left(self, rows: list[str], status_top: int) -> list[MessageLine]:
        """NetHack 4 colours its messages by their kind, so a new one need not be bold. A box may cover old ones."""
        bottom = max((line.row for line in self.lines), default=0)
        if any(0 < box.left < _MAP_WIDTH and box.top <= bottom for box in boxes_on(rows)):
            return self.lines
        found = ((row, *sentence) for row in range(status_top) for sentence in _sentences(rows[row]))
        return [MessageLine(row, column, text, _above(rows, row, column)) for row, column, text in found if column < 2]

    def _lines_in(self, terminal: Terminal, rows: list[int], *, top_row_counts: bool) -> Iterator[MessageLine]:
        for row in rows:
            for column, text in _sentences(terminal.rows[row]):
                if terminal.is_bright(row, column):
                    self.has_bold_messages |= text.endswith((".", "!"))
                elif not (top_row_counts and row == column == 0):
                    # NetHack 4 adds new messages to a line of old ones.
                    starts = (gap.end() for gap in _GAP.finditer(text)) if "  " in text else ()
                    start = next((start for start in starts if terminal.is_bright(row, column + start)), None)
                    if start is None:
                        continue
                    column, text = column + start, text[start:]
                yield MessageLine(row, column, text, _above(terminal.rows, row, column))


def _echoed_answer(rows: list[str], title: str) -> str | None:
    """NetHack 4 marks no row, but adds a message such as "<Choose which spell to cast: light 1 ...>"."""
    start = f"<{title}: "
    last = next((row for row in reversed(rows) if start in row), None)
    return last and last.rpartition(start)[2].partition(">")[0]


def _above(rows: list[str], row: int, column: int) -> tuple[str, ...]:
    above = []
    for text in reversed(rows[max(row - _ROWS_ABOVE, 0) : row]):
        if text[column : column + 1] in ("─", "-"):
            break
        above.append(text[column : column + _WIDTH_COMPARED].rstrip())
    return tuple(above)
