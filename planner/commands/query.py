"""`spell-planner query`."""

import os
from argparse import ArgumentParser, Namespace

from planner.commands import streams
from planner.query.protocol import answers


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Reads one JSON question a line from standard input, and prints one JSON answer a line."


def run(_: Namespace) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The forecast's matrices are too small to gain from threads.
    with streams.standard_input() as source:
        for line in answers(source):
            streams.write(line)
    return 0
