"""From the start of the process to its first paint and to the complete window, and its peak memory by then."""

import compileall
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import planner
from planner.catalog.resources import RESOURCES
from tests.benchmarks.figures import report, section

ROUNDS = 25


def _start(*arguments):
    start = perf_counter()
    command = [sys.executable, "-m", "tests.benchmarks.first_paint", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()
        first_paint = perf_counter()
        kilobytes = int(process.stdout.readline())
        return 1000 * (first_paint - start), 1000 * (perf_counter() - start), kilobytes / 1024


def run():
    section("Start-up, against the plain window")
    compileall.compile_dir(Path(planner.__file__).parent, quiet=1)  # As installing does.
    largest = str(next((RESOURCES / "examples").glob("*dNetHack*")))
    starts = {"plain": ["plain"], "a new character": ["planner"], "a dNetHack plan": ["planner", largest]}
    rounds = [{name: _start(*arguments) for name, arguments in starts.items()} for _ in range(ROUNDS)]
    medians = {name: [median(each[name][index] for each in rounds) for index in range(3)] for name in starts}
    plain_time, _, plain_memory = medians.pop("plain")
    for name, (first_paint, complete, memory) in medians.items():
        report(f"first paint, {name}", first_paint, plain_time, 1.9)
        report(f"complete window, {name}", complete, plain_time, 1.9)
        if plain_memory:
            report(f"peak memory, {name}", memory, plain_memory, 1.5, "MB")
