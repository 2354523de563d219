"""`spell-planner query`."""

from argparse import ArgumentParser, Namespace

from planner.commands import streams
from planner.query.protocol import answers


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Reads one JSON question a line from standard input, and prints one JSON answer a line."


def run(_: Namespace) -> int:
    with streams.standard_input() as source:
        for line in answers(source):
            streams.write(line)
    return 0
