"""The plan file: readable JSON with a format number. It holds inputs only."""

from typing import Any

import msgspec
from msgspec.structs import replace

from planner.catalog.errors import InputError, quoted
from planner.character.plan import BuildPath, Plan, plan_of
from planner.formats.builds import build_to_json, checked, read_build
from planner.formats.shapes import convert, expect_object
from planner.planning.validation import check_counts, check_plan

APPLICATION = "spell-planner"
FORMAT = 2
SUFFIX = ".spellplan"


def plan_to_json(plan: Plan) -> dict[str, Any]:
    body: dict[str, Any] = msgspec.to_builtins(replace(plan, looking_at=None))
    if plan.path == BuildPath():
        body.pop("path", None)
    return {"application": APPLICATION, "format": FORMAT} | body | {"character": build_to_json(plan.character)}


def write_plan(plan: Plan) -> bytes:
    return msgspec.json.format(msgspec.json.encode(plan_to_json(plan)), indent=2) + b"\n"


def read_plan(raw: object) -> tuple[Plan, list[str]]:
    """A plan, or a bare build made into one; and what was assumed for keys that it lacks."""
    keys = expect_object(raw, "The file")
    if "format" not in keys and "loadouts" not in keys:
        return _read_bare_build(keys)
    application, version = keys.pop("application", None), keys.pop("format", None)
    if str(application).lower() != APPLICATION and (application is not None or "character" not in keys):
        raise InputError("This is not a Spell Planner plan: it was written by another program.")
    if (version := convert(version, int, "format")) > FORMAT:
        raise InputError(
            f"format: {quoted(version)} is from a newer Spell Planner. This one reads up to {FORMAT}; please update."
        )
    if version < 1:
        raise InputError(f"format: {quoted(version)} is not a format of any Spell Planner.")
    check_counts(keys)
    # Each format so far only adds optional keys, so an older plan needs no change. It is saved as the newest.
    character, assumed = read_build(keys.get("character"), "character")
    plan = convert(keys | {"character": msgspec.to_builtins(character)}, Plan)
    return check_plan(replace(plan, character=character), checked), assumed


def _read_bare_build(keys: dict[str, Any]) -> tuple[Plan, list[str]]:
    # What `import` prints, and a question for `query`, have theirs under "build".
    raw = keys.get("build", keys)
    if not expect_object(raw, "build").keys() & {"game", "role"}:
        raise InputError('This is neither a plan nor a build: it has no "format", "game" or "role".')
    build, assumed = read_build(raw)
    return plan_of(build), assumed
