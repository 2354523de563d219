"""The files that were opened or saved last."""

from pathlib import Path

from PySide6.QtCore import QSettings

_MOST = 8


class RecentFiles:
    def __init__(self, settings: QSettings) -> None:
        self._settings = settings

    def paths(self) -> list[Path]:
        return [Path(line) for line in str(self._settings.value("recent", "")).splitlines() if line]

    def add(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.absolute(), *self.paths()]))
        self._settings.setValue("recent", "\n".join(map(str, paths[:_MOST])))
