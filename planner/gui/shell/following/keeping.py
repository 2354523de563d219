"""Keeping the followed hero on disk, so that neither quitting nor a crash loses the plan or the place in the game."""

import time
from collections.abc import Callable

from PySide6.QtCore import QLockFile, QObject, QTimer

from planner.catalog.errors import InputError
from planner.gui.shell.recovery import followed_folder, lock_for, take_over
from planner.live.watching.kept_games import KeptGame, KeptGames, new_key

AFTER_EDIT_MS = 500
AFTER_PLAY_MS = 5_000  # What the game did since is still in its log, so this can wait.


class Keeper(QObject):
    """It locks the file that it writes. A hero who is open in two windows therefore has two files."""

    def __init__(self, parent: QObject, on_due: Callable[[], object]) -> None:
        super().__init__(parent)
        self.games = KeptGames(followed_folder())
        self.key = new_key()
        self._played_at = time.time()
        self._lock: QLockFile | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(on_due)

    def take(self, kept: KeptGame | None) -> bool:
        """Goes on in a kept hero's file, or in a new one. Returns False if another window has that hero."""
        self.release()
        self.key, self._played_at = (kept.key, kept.played_at) if kept else (new_key(), time.time())
        if kept and not self._locked():
            self.key = new_key()
            return False
        return True

    def _locked(self) -> bool:
        if self._lock is None and take_over(lock := lock_for(self.games.file_of(self.key))):
            self._lock = lock
        return self._lock is not None

    def release(self) -> None:
        self._timer.stop()
        if self._lock:
            self._lock.unlock()
        self._lock = None

    def note_play(self) -> None:
        self._played_at = time.time()
        self.keep_within(AFTER_PLAY_MS)

    def keep_within(self, milliseconds: int) -> None:
        if not self._timer.isActive() or self._timer.remainingTime() > milliseconds:
            self._timer.start(milliseconds)

    def write(self, kept: KeptGame) -> InputError | None:
        self._timer.stop()
        kept.played_at = self._played_at
        try:
            self.games.write(kept)
        except InputError as error:
            return error
        self._locked()
        return None
