"""What the readers find on the screen, and whom they tell."""

import re
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

_PAGE_MARK = re.compile(r"\((?:Page )?(\d\d?) of (\d\d?)\)")


class MenuPage(Struct, frozen=True):
    lines: tuple[str, ...]
    opens: bool  # The menu has just come up, and was not there with another page.
    scrolls: bool = False  # It may have more rows than its box can hold.

    @property
    def place(self) -> tuple[int, int]:
        """Its number, and how many pages there are."""
        mark = _PAGE_MARK.search(" ".join(self.lines[-2:]))
        return (int(mark[1]), int(mark[2])) if mark else (1, 1)


class Viewer(Protocol):
    # While this is set, each redraw of the status is told. Otherwise only the last before a message is.
    wants_every_status: bool

    def see(self, status: Sequence[str] | None, messages: Sequence[str], *, exact: bool) -> None:
        """The status rows if they changed, and new messages. With `exact`, those fell in the turn shown."""

    def see_menu(self, page: MenuPage) -> None: ...

    def see_choice(self, line: str) -> None:
        """The game marked this row of the open menu as chosen."""

    def see_skipping(self) -> None:
        """The player may have pressed Esc at --More--, which hides the rest of that command's messages."""

    def see_banner(self, line: str) -> None: ...
