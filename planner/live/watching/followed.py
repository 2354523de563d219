"""A source of output joined to a follower, and read a little at a time."""

from collections import deque
from collections.abc import Iterable
from time import perf_counter

from planner.live import kept_files
from planner.live.follower import Follower
from planner.live.sources.log import LogSource
from planner.live.sources.resuming import resume
from planner.live.watching.journal import Journal

_SLICE = 2_048  # About a millisecond's work.
_SECONDS_BETWEEN_CHECKS = 0.5


class FollowedGame:
    def __init__(
        self,
        source: LogSource | None,
        follower: Follower,
        journal: Journal | None = None,
        waiting: Iterable[tuple[bytes, bool]] = (),
    ) -> None:
        """Without a source it is a game that was followed, or replayed."""
        self.source, self.follower, self.journal = source, follower, journal or Journal()
        self.waiting = deque(waiting)  # Output taken from the source, each slice with whether a gap came before it.
        self.has_been_left = False  # It was started by `play`, which has ended.
        self._next_check = 0.0
        self._start = source.position.as_text() if source else ""

    @property
    def is_behind(self) -> bool:
        return bool(self.waiting or (self.source and self.source.is_behind))

    def read(self, seconds: float) -> bool:
        """Reads for about that long at most, and at least one slice. Returns whether there was any output."""
        deadline = perf_counter() + seconds
        if self.source and not self.waiting:
            for frame in self.source.poll():
                starts = range(0, len(frame.data) or 1, _SLICE)
                self.waiting.extend((frame.data[at : at + _SLICE], frame.after_gap and not at) for at in starts)
        had_output = bool(self.waiting)
        if had_output:
            self.has_been_left, self._next_check = False, deadline + _SECONDS_BETWEEN_CHECKS
        elif self.source and deadline > self._next_check:
            self._next_check = deadline + _SECONDS_BETWEEN_CHECKS
            self.has_been_left = kept_files.is_finished(self.source.position.file)
        while self.waiting:
            data, after_gap = self.waiting.popleft()
            self.follower.feed(data, after_gap=after_gap)
            if perf_counter() > deadline:
                break
        return had_output

    def from_the_start(self, follower: Follower, journal: Journal | None = None) -> "FollowedGame":
        """The same output again, for a follower that knows more."""
        return FollowedGame(resume(self._start), follower, journal)
