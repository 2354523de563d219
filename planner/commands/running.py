"""Running the subcommand that the command line names, and turning its errors into a message and an exit status."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib import import_module
from io import StringIO

from planner import __version__
from planner.catalog.errors import InputError
from planner.commands import COMMANDS, streams

_INTERRUPTED = 130  # What a shell reports for Ctrl+C.


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spell-planner",
        usage=f"%(prog)s [FILE] [--follow RECORDING]\n       %(prog)s {{{','.join(COMMANDS)}}} ...",
        description="Plan a character for SLASH'EM, NetHack and their variants. "
        "With no command, opens the window on FILE: a plan, a build, game text or finished ttyrecs.",
    )
    parser.add_argument("--version", action="version", version=f"Spell Planner {__version__}")
    commands = parser.add_subparsers(title="commands", prog="spell-planner", required=True)
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name == chosen:
            module = import_module(f"planner.commands.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


@contextmanager
def _printing_through_streams() -> Iterator[None]:
    """argparse hides a failed write, and prints to the other stream when one is closed."""
    output, errors = StringIO(), StringIO()
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            yield
    finally:
        if errors.getvalue():
            streams.note(errors.getvalue().rstrip("\n"))
        if output.getvalue():
            streams.write(output.getvalue())


def run_command(words: list[str]) -> int:
    parser = _parser(next((word for word in words if word in COMMANDS), ""))
    try:
        with _printing_through_streams():
            arguments = parser.parse_args(words)
        status: int = arguments.run(arguments)
    except (InputError, streams.StreamError) as error:
        streams.note(f"spell-planner: {error}")
        return 1
    except streams.ReaderGoneError:
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
