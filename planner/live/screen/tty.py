"""The tty interface, which writes each message to the top row. What is written counts, and not what stands there."""

import re

from msgspec import Struct

from planner.live.screen.sights import MenuPage, Viewer
from planner.live.screen.terminal import Terminal, printed

MORE = "--More--"
MENU_END = re.compile(r"\((?:end|\d\d? of \d\d?)\)|--More--")
_ERASE = "\x1b[K"
_LONGEST_MESSAGE = 1_000
_LAST_MAP_ROW = 21


class TtyReader(Struct):
    just_erased: bool = False  # The last piece did nothing but erase the top row.
    message: str = ""  # It may go on in the next row.
    waits_at_more: bool = False
    in_history: bool = False
    menu: tuple[str, ...] = ()  # The page that is up.
    menu_left: int = 0
    status_is_covered: bool = False  # A menu has reached it, and the game has not drawn it again.

    @property
    def reads_every_piece(self) -> bool:
        """Otherwise only the top row and the end of a menu matter."""
        return bool(self.just_erased or self.menu or self.message or self.status_is_covered)

    def before_piece(self, viewer: Viewer, move: str) -> None:
        if self.message and not move.endswith("\n"):
            self.finish_message(viewer)

    def finish_message(self, viewer: Viewer) -> None:
        message, self.message = self.message, ""
        if message and not self.in_history:
            viewer.see(None, [message.replace(MORE, "  ")], exact=True)

    def after_piece(self, terminal: Terminal, viewer: Viewer, row: int, column: int, written: str) -> None:
        """`row` and `column` are where the piece began."""
        after_erasing, self.just_erased = self.just_erased, False
        if row == 0:
            self._read_top_row(viewer, column, written, after_erasing)
        elif self.message and row < 4 and len(self.message) < _LONGEST_MESSAGE:
            self.message += " " + printed(written)
            self.waits_at_more = MORE in written
        elif row == 1 and not self.menu and MORE in written:  # It did not fit after the message.
            self.waits_at_more = True
        elif written and (end := MENU_END.search(written)):
            self._read_menu(terminal, viewer, row, end[0])
        elif row < len(self.menu) and printed(written) in ("+", "#"):
            if 2 < terminal.screen.cursor.col - self.menu_left < 6:
                viewer.see_choice(self.menu[row])
        elif row > _LAST_MAP_ROW:
            self.status_is_covered &= not printed(written).strip()
            self.menu = ()

    def _read_top_row(self, viewer: Viewer, column: int, written: str, after_erasing: bool) -> None:
        text = printed(written.replace(_ERASE, "  " if written.partition(_ERASE)[0] else ""))
        if self.menu and text in ("+", "#"):
            viewer.see_choice(self.menu[0])
        elif not text.strip():
            if _ERASE in written and column == 0:
                if self.waits_at_more and not self.in_history:
                    viewer.see_skipping()
                else:
                    self.just_erased = True
                self.waits_at_more = False
        else:
            # Before a new message the game puts the cursor on the hero. ^P draws an old one without doing so.
            if column == 0 and text != MORE:
                self.in_history = after_erasing and not written.startswith(_ERASE)
            self.waits_at_more = MORE in text
            if not text.startswith(" "):  # A menu's rows begin with a space.
                self.message, self.menu = text.rstrip(), ()

    def _read_menu(self, terminal: Terminal, viewer: Viewer, row: int, end: str) -> None:
        terminal.refresh()
        left = terminal.rows[row].rfind(end)
        if left < 0:
            return
        opens = not self.menu
        self.menu_left = left
        self.menu = tuple(line[left:] for line in terminal.rows[: row + 1])
        self.waits_at_more = False
        self.status_is_covered |= row >= _LAST_MAP_ROW
        viewer.see_menu(MenuPage(self.menu, opens))
