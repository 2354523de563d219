"""Telling a plan, a build, a share code and game text apart.

The readers of pasted text are imported only when needed, as a start with a saved plan needs none of them.
"""

from pathlib import Path
from typing import Any, NamedTuple

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.origin import Origin, digest
from planner.formats.plan_file import read_plan
from planner.formats.shapes import expect_object, parse_json
from planner.formats.text import check_size, decode, read_bytes


def is_game_text(text: str) -> bool:
    from planner.formats.pasted_plan import is_json
    from planner.formats.share_code import holds_share_code

    return bool(text.strip()) and not is_json(text) and not holds_share_code(text)


def plan_from(text: str) -> tuple[Plan, list[str]]:
    """The plan that any of them gives, and what was assumed."""
    from planner.formats.pasted_plan import is_json, plan_from_json
    from planner.formats.share_code import holds_share_code, read_share_code

    check_size(len(text))
    if not text.strip():
        raise InputError("This is empty.")
    if is_json(text):
        return plan_from_json(text)
    if holds_share_code(text):
        return read_share_code(text), []
    from planner.game_text import import_text  # Large, and seldom needed.

    imported = import_text(text)
    return imported.plan, [*imported.interpretations[0].assumed, *map(str, imported.interpretations[0].differences)]


class Opened(NamedTuple):
    plan: Plan
    assumed: list[str]
    origin: Origin | None  # Only a plan file is saved back; a build or game text is never written over.


def _whole_object(text: str) -> dict[str, Any]:
    """Empty for a plan that stands among other words, as saving it would lose them."""
    if not text.startswith("{"):
        from planner.formats.pasted_plan import is_json

        if not is_json(text):
            return {}
    try:
        return expect_object(parse_json(text), "The file")
    except InputError:
        return {}


def open_file(path: Path) -> Opened:
    data = read_bytes(path)
    text = decode(data)
    if "format" in (keys := _whole_object(text)):
        return Opened(*read_plan(keys), Origin(path.absolute(), digest(data)))
    return Opened(*plan_from(text), None)
