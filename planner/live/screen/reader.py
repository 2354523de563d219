"""Plays the output on the terminal, and looks at the screen at the moments when a redraw is whole."""

import re

from msgspec import Struct, field

from planner.live.screen.sights import Viewer
from planner.live.screen.status_rows import is_whole, status_part
from planner.live.screen.terminal import SavedTerminal, Terminal, printed
from planner.live.screen.tty import MENU_END, TtyReader
from planner.live.screen.windows import WindowReader

_HOME = "\x1b[H"
# The last letters of the moves that follow a whole redraw: showing the cursor, and erasing or changing the screen.
_AFTER_A_REDRAW = frozenset("Jchl")
# Codes that tty never sends: going to a column, erasing or repeating characters, and choosing UTF-8.
_WINDOWED = re.compile(r"\x1b(?:\[\d+[GXb]|%[G@])")
_BANNER = re.compile("Version|Copyright|This is ")
_TTY_STATUS_ROW = 22


def _is_edge(written: str) -> bool:
    """Of a window, as tty draws no map on the top row. A "q" is a line in the DEC character set."""
    return "qqqqqqqqqqqq" in written or "────────────" in written


class SavedReader(Struct):
    terminal: SavedTerminal = field(default_factory=SavedTerminal)
    tty: TtyReader = field(default_factory=TtyReader)
    windows: WindowReader | None = None  # None while the interface is tty.
    status_rows: dict[int, str] = {}
    status_changed: bool = False
    bare_move: str = ""  # The last move, if nothing was written after it.


class ScreenReader:
    def __init__(self, saved: SavedReader, viewer: Viewer) -> None:
        self._state = saved
        self._terminal = Terminal(saved.terminal)
        self._viewer = viewer

    def saved(self) -> SavedReader:
        self._state.terminal = self._terminal.saved()
        return self._state

    def feed(self, data: bytes, *, to_the_end: bool = False) -> None:
        state, terminal, viewer, tty = self._state, self._terminal, self._viewer, self._state.tty
        screen, stale = terminal.screen, terminal.stale_rows
        last_row = screen.cursor.row
        for move, written in terminal.pieces(data, to_the_end=to_the_end):
            if tty.message:
                tty.before_piece(viewer, move)
            kind = move[-1:]
            if kind in _AFTER_A_REDRAW:
                self._look()
                tty.menu = () if kind == "J" else tty.menu
            stale.update(screen.feed_str(move)[0])
            cursor = screen.cursor
            row = cursor.row
            if state.windows:
                if row < last_row:
                    self._look()
                if self._is_tty(move, written, row):
                    state.windows = None
            elif (
                kind in ("d", "r")
                or ("\x1b" in written and _WINDOWED.search(written))
                or (not row and _is_edge(written))
            ):
                state.windows = WindowReader()
            elif row < last_row and (row == 0 or viewer.wants_every_status):
                self._look()
            last_row = row
            if written:
                stale.update(screen.feed_str(written)[0])
                if len(written) > 12 and row and _BANNER.search(written):
                    viewer.see_banner(printed(written))
            state.bare_move = "" if written else move
            if state.windows:
                state.windows.after_piece(viewer, row, written)
            elif row == 0 or tty.reads_every_piece or "(" in written or "--M" in written:
                tty.after_piece(terminal, viewer, row, cursor.col, written)
        if to_the_end:
            tty.finish_message(viewer)
            # With the cursor still in the status, a number may be half changed.
            if last_row not in state.status_rows or state.windows:
                self._look()

    def _is_tty(self, move: str, written: str, row: int) -> bool:
        """A server's menu is drawn with curses, and the game that it starts may not be."""
        bare = self._state.bare_move
        if move == _HOME:
            return bare.endswith("J")
        if row == _TTY_STATUS_ROW + 1 and bare == "\x1b[23;1H" and move == "\x1b[24;1H":
            return True
        return "(" in written and bool(row) and (end := MENU_END.search(written)) is not None and end[0][0] == "("

    def _look(self) -> None:
        state, terminal, viewer = self._state, self._terminal, self._viewer
        terminal.refresh()
        changed = terminal.unread_rows
        if not changed:
            return
        only_status = True
        for row in changed:
            text = status_part(terminal.rows[row]) if row or state.windows else ""
            only_status = only_status and bool(text) and text.strip() == terminal.rows[row].strip("│ ")
            if not text:
                state.status_rows.pop(row, None)
            elif text != state.status_rows.get(row):
                state.status_rows[row], state.status_changed = text, True
        windows = state.windows
        if windows is None:
            changed.clear()
            if not state.tty.status_is_covered and (status := self._status()):
                viewer.see(status, (), exact=True)
            return
        messages = []
        if windows.menu or not only_status:  # Most turns change nothing else.
            messages = windows.read_menu(terminal, viewer, changed, state.status_rows)
            if windows.menu:  # It may cover the status and the messages, so those rows stay unread.
                return
            messages = windows.new_messages(terminal, changed, min(state.status_rows, default=0)) + messages
        changed.clear()
        status = self._status()
        if status or messages:
            if windows.was_at_more:  # Nothing shows whether it was Esc that ended it.
                viewer.see_skipping()
            windows.was_at_more = False
            viewer.see(status, messages, exact=False)
        windows.was_at_more |= not only_status and windows.waits_at_more(terminal)

    def _status(self) -> list[str] | None:
        state = self._state
        if not state.status_changed:
            return None
        rows = sorted(state.status_rows)
        if not is_whole([self._terminal.rows[row] for row in rows]):
            return None
        state.status_changed = False
        return [state.status_rows[row] for row in rows]
