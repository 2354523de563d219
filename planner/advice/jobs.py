"""Slow work is a generator, so that the window can run it a few milliseconds at a time."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields often, and returns its answer.
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    try:
        while True:
            next(job)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
