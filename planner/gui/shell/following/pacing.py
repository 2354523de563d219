"""When to read a game's output, and when to look at what it has come to."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from planner.live.watching.followed import FollowedGame

_IDLE_MS = 35  # Each poll is one `stat`. Change notifications miss files on shares, and open files on Windows.
_QUIET_MS = 5  # A screen is drawn in several writes, and half a status line is not worth showing.
_SLICE_SECONDS = 0.006
_LONGEST_WAIT = 0.05  # For quiet, in seconds.
_CATCHING_UP_AFTER = 0.25  # Seconds of reading without reaching the end.


class Pacer(QObject):
    """Reads in slices on a timer. `on_look` is called once the output has paused, or has gone on for long enough."""

    def __init__(self, parent: QObject, on_read: Callable[[bool], None], on_look: Callable[[], None]) -> None:
        """`on_read` is called after each poll, with whether it gave any output."""
        super().__init__(parent)
        self._on_read, self._on_look = on_read, on_look
        self._game: FollowedGame | None = None
        self._unseen_since: float | None = None
        self.is_catching_up = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)

    @property
    def is_running(self) -> bool:
        return self._game is not None

    @property
    def has_news(self) -> bool:
        return self._game is not None and self._unseen_since is not None

    def run(self, game: FollowedGame) -> None:
        self._game, self.is_catching_up = game, False
        self.look_again()
        self._timer.start(0)

    def look_again(self) -> None:
        """After the next poll, even if that brings nothing."""
        self._unseen_since = perf_counter()

    def stop(self) -> None:
        self._game, self.is_catching_up = None, False
        self._timer.stop()

    def poll(self) -> None:
        if (game := self._game) is None:
            return
        had_output, now = game.read(_SLICE_SECONDS), perf_counter()
        if had_output and self._unseen_since is None:
            self._unseen_since = now
        waited = now - (self._unseen_since or now)
        self.is_catching_up |= game.is_behind and waited > _CATCHING_UP_AFTER
        # It starts first, so that following outlives a fault in what comes next.
        self._timer.start(0 if game.is_behind else _QUIET_MS if had_output else _IDLE_MS)
        self._on_read(had_output)
        is_due = self._unseen_since is not None and (not had_output or waited > _LONGEST_WAIT)
        # An open picker's choices were worked out for the plan as it is. It closes when the player turns to the game.
        if is_due and game is self._game and not game.is_behind and not QApplication.activePopupWidget():
            self._unseen_since, self.is_catching_up = None, False
            self._on_look()
