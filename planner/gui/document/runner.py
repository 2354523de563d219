"""Slow work in the background: a generator, run a few milliseconds at a time between events.

Python threads would make every call from Qt wait for the interpreter lock.
"""

from collections.abc import Callable
from functools import cached_property
from time import perf_counter
from typing import Generic, ParamSpec, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from planner.advice.jobs import Job
from planner.gui.document.cache import Cache
from planner.gui.document.stale_mark import StaleMark

P = ParamSpec("P")
T = TypeVar("T")

_SLICE_SECONDS = 0.002
# The edit is painted first, and a run of key presses starts only one job.
_SETTLE_MS = 25


class Runner(Generic[T]):
    """Runs one job at a time, and holds the answer for its inputs.

    While a new answer is worked out, `views` go on showing the last one, and are marked as stale.
    """

    def __init__(self, owner: QWidget, on_done: Callable[[], None], *views: QWidget) -> None:
        self._on_done = on_done
        self._jobs = Cache()
        self._started: Job[T] | None = None
        self._job: Job[T] | None = None  # The one that was started, until it is done.
        self._answer: T | None = None
        self._views = views
        self.has_answered = self._is_stale = False
        self.marks_views = True
        self._timer = QTimer(owner)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._run_slice)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def answer(self, work: Callable[P, Job[T]], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """None until `work` is done for these arguments. It must be a plain function, as for `Cache.get`."""
        job = self._jobs.get(work, *args, **kwargs)
        if job is not self._started:
            self._started, self._job, self._answer = job, job, None
            self._timer.start(_SETTLE_MS if self.has_answered else 0)
            self._mark_views(stale=self.has_answered and self.marks_views)
        return self._answer

    def cancel(self) -> None:
        if self._job:
            self._timer.stop()
            self._jobs.clear()
            self._job = None
            self._mark_views(stale=False)

    @cached_property
    def _marks(self) -> list[StaleMark]:
        return [StaleMark(view) for view in self._views]

    def _mark_views(self, *, stale: bool) -> None:
        if stale == self._is_stale:
            return
        self._is_stale = stale
        for mark in self._marks:
            if stale:
                mark.set()
            else:
                mark.clear()

    def _run_slice(self) -> None:
        job, self._job = self._job, None  # So that a job which raises is not run again.
        if job is None:
            return
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                next(job)
        except StopIteration as stop:
            self._answer, self.has_answered = stop.value, True
            self._mark_views(stale=False)
            self._on_done()
        else:
            self._job = job
            self._timer.start(0)
