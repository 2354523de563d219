"""The copy of unsaved work: a plan, and the file that it came from."""

import os
from pathlib import Path
from typing import Any

import msgspec

from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.formats.plan_file import plan_to_json, read_plan
from planner.formats.shapes import convert, parse_json
from planner.formats.text import read_text


class _Copy(msgspec.Struct):
    plan: dict[str, Any]
    path: str | None = None
    digest: str = ""
    path_bytes: bytes = b""  # In place of `path`, for a name that is not Unicode.


def write_copy(plan: Plan, origin: Origin | None) -> bytes:
    copy = _Copy(plan_to_json(plan))
    if origin:
        copy.digest = origin.digest
        if str(origin.path).isprintable():
            copy.path = str(origin.path)
        else:
            copy.path_bytes = os.fsencode(origin.path)
    return msgspec.json.encode(copy)


def read_copy(file: Path) -> tuple[Plan, Origin | None]:
    return copy_from(read_text(file))


def copy_from(text: str) -> tuple[Plan, Origin | None]:
    copy = convert(parse_json(text), _Copy)
    path = copy.path or os.fsdecode(copy.path_bytes)
    return read_plan(copy.plan)[0], Origin(Path(path), copy.digest) if path else None
