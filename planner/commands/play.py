"""`spell-planner play`."""

from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path

from planner.live.wrapper.play import play


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [--plan FILE] [--record FILE] [--no-window] -- COMMAND..."
    parser.add_argument("--plan", metavar="FILE", type=Path, help="the plan for the window to open")
    parser.add_argument("--record", metavar="FILE", type=Path, help="the ttyrec to write or add to")
    parser.add_argument("--no-window", action="store_true", help="only record")
    parser.add_argument("game", metavar="COMMAND", nargs=REMAINDER, help="the game, or ssh, with its arguments")
    parser.set_defaults(refuse_usage=parser.error)


def run(arguments: Namespace) -> int:
    command = arguments.game[1:] if arguments.game[:1] == ["--"] else arguments.game
    if not command:
        arguments.refuse_usage("give the command that starts your game, as in: spell-planner play -- slashem")
    return play(command, arguments.plan, arguments.record, has_window=not arguments.no_window)
