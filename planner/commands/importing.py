"""`spell-planner import`."""

from argparse import ArgumentParser, Namespace

import msgspec

from planner.character.checks import catalog_for
from planner.commands import streams
from planner.game_text import import_as_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="screens or a dumplog; - for standard input")
    parser.add_argument("--game", metavar="ID", help="the game, where the text does not show it")


def run(arguments: Namespace) -> int:
    game = arguments.game and catalog_for(arguments.game, "--game").game
    streams.write(msgspec.json.encode(import_as_json(streams.text_of(arguments.file), game)) + b"\n")
    return 0
