"""The list of bound spirits that dNetHack and its forks show under ^X and in a dumplog."""

import re

from planner.game_text.screens.seen import Screens

_TITLE = "currently bound spirits"
# Those that follow are in the Pen alone, and not in the hero.
_END = re.compile(r"bound to the pen|\(end\)|--more--")
_ROW = re.compile(r"([a-z][a-z' -]{1,40}?)(?: \((?:timeout|duration)[^)]*\)?)?$")
_MOST_ROWS = 40


class SpiritReader:
    """Headings are kept with the names, since only a game's tables can tell them apart."""

    def __init__(self, screens: Screens) -> None:
        self._screens = screens
        self._rows_left = 0

    def read(self, lower: str) -> None:
        if _TITLE in lower:
            self._screens.spirits, self._rows_left = [], _MOST_ROWS
        elif self._rows_left and self._screens.spirits is not None:
            self._rows_left = 0 if _END.search(lower) else self._rows_left - 1
            if self._rows_left and (row := _ROW.search(lower)):
                self._screens.spirits.append(row[1])
