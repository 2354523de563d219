"""The terminal: avt's screen, and the game's output cut into pieces at each move of the cursor.

The readers look at the screen only between pieces. Where the pieces end depends on the bytes alone, so it makes no
difference how the output was cut into frames.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from avt._avt import Color, Vt  # The package passes these on in a way that mypy does not accept.
from msgspec import Struct

# A recording holds no size. A screen that is larger than the player's gives the same text.
COLUMNS, ROWS = 320, 110
_LONGEST_PIECE = 8_192  # Far more than a row of coloured text.
_LONGEST_MOVE = 16
# Whatever changes the cursor's row, clears or scrolls the screen, or shows the cursor.
_MOVE = re.compile(rb"(\x1b(?:\[(?:[0-9;]{0,9}[HfABEFdJrSTLM]|\?(?:25h|1049[hl]|47[hl]))|[M8c])|\r?\n)")
_UNPRINTED = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])|[\x00-\x1f\x7f]")
_UTF8_LINE_DRAWING = b"\xe2\x94"


class SavedTerminal(Struct):
    screen: str = ""  # Output that draws it again.
    unfinished: bytes = b""
    is_cp437: bool = False
    unread_rows: frozenset[int] = frozenset()


def printed(piece: str) -> str:
    """The text of a piece, without its escape codes."""
    return _UNPRINTED.sub("", piece)


class Terminal:
    def __init__(self, saved: SavedTerminal) -> None:
        self.screen = Vt(COLUMNS, ROWS, 0)
        self.screen.feed_str(saved.screen)
        self.rows = [line.text.rstrip() for line in self.screen.view()]
        self.stale_rows: set[int] = set()  # Those written to since `refresh`.
        self.unread_rows = set(saved.unread_rows)  # Those written to since the readers last looked.
        self._unfinished = saved.unfinished
        self._is_cp437 = saved.is_cp437

    def saved(self) -> SavedTerminal:
        unread = frozenset(self.unread_rows | self.stale_rows)
        return SavedTerminal(self.screen.dump(), self._unfinished, self._is_cp437, unread)

    def pieces(self, data: bytes, *, to_the_end: bool = False) -> Iterator[tuple[str, str]]:
        """Each move, with what is written after it. The last piece may go on, so it waits for more output."""
        parts = [b"", *_MOVE.split(self._unfinished + data)]
        self._unfinished = b""
        if not to_the_end:
            move, written = parts[-2:]
            del parts[-2:]
            if len(written) > _LONGEST_PIECE + _LONGEST_MOVE:
                written = written[:_LONGEST_PIECE] + b" " + written[-_LONGEST_MOVE:]
            self._unfinished = move + written
        for move, written in zip(parts[::2], parts[1::2], strict=True):
            if move or written:
                written = written[:_LONGEST_PIECE]
                yield move.decode(), written.decode() if written.isascii() else self._decoded(written)

    def _decoded(self, written: bytes) -> str:
        """IBMgraphics is raw CP437, which nothing announces. Some of its pairs are valid UTF-8, so the choice lasts."""
        if not self._is_cp437 or _UTF8_LINE_DRAWING in written:
            with suppress(UnicodeDecodeError):
                text = written.decode()
                self._is_cp437 = False
                return text
        self._is_cp437 = True
        return written.decode("cp437")

    def refresh(self) -> None:
        """Brings `rows` up to date."""
        for row in self.stale_rows:
            self.rows[row] = self.screen[row].text.rstrip()
        self.unread_rows |= self.stale_rows
        self.stale_rows.clear()

    def is_bright(self, row: int, column: int) -> bool:
        """NetHack 4 draws its old messages in bold black, which shows as grey."""
        pen = self.screen[row][min(column, COLUMNS - 1)].pen
        colour = pen.foreground
        return pen.bold and not (isinstance(colour, Color.Indexed) and colour[0] in (0, 8))
