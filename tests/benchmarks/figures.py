"""Timing, and printing each figure beside its baseline and its limit."""

import sys
from statistics import median
from time import perf_counter, process_time

misses = []


def timed(work, clock=perf_counter):
    """Milliseconds."""
    start = clock()
    work()
    return 1000 * (clock() - start)


def cpu_time(work):
    """For work that waits on nothing, so that other programs count for less. Windows counts it too coarsely."""
    return timed(work, perf_counter if sys.platform == "win32" else process_time)


def in_turns(first, second, rounds):
    """The median of each. They take turns, so that both meet the same machine."""
    pairs = [(first(), second()) for _ in range(rounds)]
    return tuple(median(column) for column in zip(*pairs, strict=True))


def report(name, value, baseline, limit=None, unit="ms", note=""):
    ratio = value / baseline
    missed = limit is not None and ratio > limit
    if missed:
        misses.append(name)
    verdict = "" if limit is None else f"{'OVER' if missed else 'limit'} {limit:g}"
    print(f"{name:52} {value:9.1f} {unit:2} {baseline:12.1f} {unit:2} {ratio:8.3g}×  {verdict:10}  {note}", flush=True)


def section(title):
    print(f"\n{title:52} {'planner':>12} {'baseline':>15} {'ratio':>9}")
