"""The copy of unsaved work: a plan, and the file that it came from."""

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


def write_copy(plan: Plan, origin: Origin | None) -> bytes:
    source = (str(origin.path), origin.digest) if origin else ()
    return msgspec.json.encode(_Copy(plan_to_json(plan), *source))


def read_copy(file: Path) -> tuple[Plan, Origin | None]:
    copy = convert(parse_json(read_text(file)), _Copy)
    return read_plan(copy.plan)[0], Origin(Path(copy.path), copy.digest) if copy.path else None
