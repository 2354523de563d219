"""Telling a plan, a build, a share code and game text apart."""

import re
from pathlib import Path
from typing import NamedTuple

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.origin import Origin, digest
from planner.formats.pasted import holds_json_object, json_candidates, unquoted, without_chat
from planner.formats.plan_file import read_plan
from planner.formats.shapes import expect_object, parse_json
from planner.formats.share_code import holds_share_code, read_share_code
from planner.formats.text import check_size, decode, read_bytes

# A map's fountain or a status line's bracketed name may begin a screen, so a bracket alone is not enough.
_JSON = re.compile(r'\{\s*(?:["“\'}]|\w+\s*:\s*["\'0-9]|\Z)|\[\s*(?:["{\[\]0-9]|\Z)')


def _is_json(text: str) -> bool:
    if text.startswith("{") and _JSON.match(text):  # As saved, which needs no cleaning.
        return True
    return bool(_JSON.match(unquoted(without_chat(text)))) or (holds_json_object(text) and not holds_share_code(text))


def _plan_from_json(text: str) -> tuple[Plan, list[str]]:
    try:
        raw = parse_json(text)
    except InputError:
        if not holds_json_object(text):
            raise
    else:
        return read_plan(raw)
    errors = []
    for candidate in json_candidates(text):
        try:
            raw = parse_json(candidate)
        except InputError as error:
            errors.append(error)
            continue
        try:
            return read_plan(raw)
        except InputError as error:
            errors.insert(0, error)  # It names a field, which helps more than the place where a line was broken.
    raise errors[0]


def _is_plan_file(text: str) -> bool:
    """A plan that stands among other words is not one, as saving it would lose them."""
    try:
        return _is_json(text) and "format" in expect_object(parse_json(text), "The file")
    except InputError:
        return False


def is_game_text(text: str) -> bool:
    return bool(text.strip()) and not _is_json(text) and not holds_share_code(text)


def plan_from(text: str) -> tuple[Plan, list[str]]:
    """The plan that any of them gives, and what was assumed."""
    check_size(len(text))
    if not text.strip():
        raise InputError("This is empty.")
    if _is_json(text):
        return _plan_from_json(text)
    if holds_share_code(text):
        return read_share_code(text), []
    from planner.game_text import import_text  # Large, and seldom needed.

    imported = import_text(text)
    return imported.plan, [*imported.interpretations[0].assumed, *map(str, imported.interpretations[0].differences)]


class Opened(NamedTuple):
    plan: Plan
    assumed: list[str]
    origin: Origin | None  # Only a plan file is saved back; a build or game text is never written over.


def open_file(path: Path) -> Opened:
    data = read_bytes(path)
    text = decode(data)
    return Opened(*plan_from(text), Origin(path.absolute(), digest(data)) if _is_plan_file(text) else None)
