"""`spell-planner import`."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

import msgspec

from planner.advice.jobs import finish
from planner.catalog.errors import InputError
from planner.character.checks import catalog_for
from planner.character.plan import Plan
from planner.commands import streams
from planner.formats.plan_file import write_plan
from planner.formats.saving import save_whole
from planner.game_text.importing import AnotherHero, as_json, import_screens, screens_in, update_plan
from planner.opening import open_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="screens or a dumplog; - for standard input")
    parser.add_argument("--game", metavar="ID", help="the game, where the text does not show it")
    parser.add_argument("--plan", metavar="PLAN", type=Path, help="a plan file to add the text to, or to make")


def run(arguments: Namespace) -> int:
    game = arguments.game and catalog_for(arguments.game, "--game").game
    screens, path = screens_in(streams.text_of(arguments.file)), arguments.plan
    plan = _plan_at(path) if path else None
    try:
        result = finish(update_plan(plan, screens, game) if plan else import_screens(screens, game))
    except AnotherHero as error:
        raise InputError(f"{error} The plan was left as it is.") from None
    if path:
        save_whole(path, write_plan(result.plan))
    streams.write(msgspec.json.encode(as_json(result)) + b"\n")
    return 0


def _plan_at(path: Path) -> Plan | None:
    """None where there is no file yet, or an empty one."""
    with suppress(OSError):  # Opening it will say what is wrong.
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return None
    try:
        opened = open_file(path)
    except InputError as error:
        raise InputError(f"--plan {path.name}: {error}") from None
    if opened.origin is None:
        raise InputError(f"--plan {path.name}: this is not a plan file, so it is not written over.")
    return opened.plan
