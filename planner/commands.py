"""The subcommands. None of them imports Qt."""

import argparse
import io
import os
import sys
from pathlib import Path
from typing import cast

from planner import __version__
from planner.catalog.errors import InputError

_TABLE_FORMATS = ("text", "markdown", "mediawiki", "csv")


def _write(text: str) -> None:
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def _text_of(file: str) -> str:
    from planner.formats import text

    if file != "-":
        return text.read_text(Path(file))
    data = sys.stdin.buffer.read(text.MAX_BYTES + 1)
    text.check_size(len(data))
    return text.decode(data)


def _query(_: argparse.Namespace) -> None:
    from planner.query.protocol import serve

    serve(cast(io.BufferedReader, sys.stdin.buffer), sys.stdout.buffer)


def _import(arguments: argparse.Namespace) -> None:
    import msgspec

    from planner.character.checks import catalog_for
    from planner.game_text import import_as_json

    game = arguments.game and catalog_for(arguments.game, "--game").game
    _write(msgspec.json.encode(import_as_json(_text_of(arguments.file), game)).decode() + "\n")


def _table(arguments: argparse.Namespace) -> None:
    from planner.formats.table_text import FORMATS
    from planner.opening import plan_from
    from planner.planning.present import hero_in
    from planner.reports.spell_table import spell_table
    from planner.rules.legality import warnings

    plan, assumed = plan_from(_text_of(arguments.file))
    hero = hero_in(plan)
    for remark in [f"Assumed: {what}" for what in assumed] + warnings(hero):
        print(remark, file=sys.stderr)
    _write(FORMATS[arguments.format].write(spell_table(plan, hero)))


def _subcommands() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spell-planner",
        usage="%(prog)s [FILE]\n       %(prog)s {query,import,table} ...",
        description="Plan a character for SLASH'EM, NetHack and their variants. "
        "With no command, opens the window on FILE: a plan, a bare build or game text.",
    )
    parser.add_argument("--version", action="version", version=f"Spell Planner {__version__}")
    commands = parser.add_subparsers(title="commands", prog="spell-planner", required=True)
    commands.add_parser("query", help="answer JSON questions, one a line, from standard input").set_defaults(run=_query)
    importer = commands.add_parser("import", help="print the build that game text shows, as JSON")
    importer.add_argument("file", metavar="FILE", help="screens or a dumplog; - for standard input")
    importer.add_argument("--game", metavar="ID", help="the game, where the text does not show it")
    importer.set_defaults(run=_import)
    table = commands.add_parser("table", help="print the spell table")
    table.add_argument("file", metavar="FILE", help="a plan, a build, a share code or game text; - for standard input")
    table.add_argument("--format", type=str.lower, choices=_TABLE_FORMATS, default="text")
    table.set_defaults(run=_table)
    return parser


def run_command(words: list[str]) -> int:
    arguments = _subcommands().parse_args(words)
    try:
        arguments.run(arguments)
    except InputError as error:
        print(f"spell-planner: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
