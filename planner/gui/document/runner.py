"""Slow work in the background: a generator, run a few milliseconds at a time between events.

Python threads would make every call from Qt wait for the interpreter lock.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from planner.advice.jobs import Job

T = TypeVar("T")

_SLICE_SECONDS = 0.002
# The edit is painted first, and a run of key presses starts only one job.
_SETTLE_MS = 25


class Runner(Generic[T]):
    """Holds the answer for one set of inputs. New inputs drop it at once, so a stale one is never shown."""

    def __init__(self, owner: QWidget, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self._inputs: object = None
        self._job: Job[T] | None = None
        self._answer: T | None = None
        self._timer = QTimer(owner)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._run_slice)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def answer(self, inputs: object, start: Callable[[], Job[T]]) -> T | None:
        """None until the job for these inputs is done."""
        if inputs != self._inputs:
            self._inputs, self._job, self._answer = inputs, start(), None
            self._timer.start(_SETTLE_MS)
        return self._answer

    def cancel(self) -> None:
        if self._job:
            self._timer.stop()
            self._inputs = self._job = None

    def _run_slice(self) -> None:
        job, self._job = self._job, None  # So that a job which raises is not run again.
        if job is None:
            return
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < deadline:
                next(job)
        except StopIteration as stop:
            self._answer = stop.value
            self._on_done()
        else:
            self._job = job
            self._timer.start(0)
