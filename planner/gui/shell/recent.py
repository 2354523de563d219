"""The files that were opened or saved last."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings

from planner.gui.shell.settings import saved_lines

_MOST = 8
# Settings hold lines of Unicode. A name that is not such a line is saved as its bytes, after this.
_BYTES = "bytes:"


def _line_for(path: Path) -> str:
    return str(path) if str(path).isprintable() else _BYTES + os.fsencode(path).hex()


def _path_in(line: str) -> Path:
    try:
        return Path(os.fsdecode(bytes.fromhex(line.removeprefix(_BYTES))) if line.startswith(_BYTES) else line)
    except ValueError:
        return Path(line)


class RecentFiles:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def paths(self) -> list[Path]:
        return [_path_in(line) for line in (saved_lines(self._settings, "recent") or [])[:_MOST]]

    def add(self, path: Path) -> None:
        before = self.paths()
        paths = list(dict.fromkeys([path.absolute(), *before]))
        if paths != before:  # Qt writes the settings to disk even for a value that is the same.
            self._settings.setValue("recent", "\n".join(map(_line_for, paths[:_MOST])))
