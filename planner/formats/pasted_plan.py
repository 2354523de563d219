"""Finding a plan or a build in JSON that may have been typed, mailed or sent through a chat."""

import re

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.pasted import holds_json_object, json_candidates, without_chat
from planner.formats.plan_file import read_plan
from planner.formats.quoting import unquoted
from planner.formats.shapes import parse_json
from planner.formats.share_code import holds_share_code

# A map's fountain or a status line's bracketed name may begin a screen, so a bracket alone is not enough.
_JSON = re.compile(r'\{\s*(?:["“\'}]|\w+\s*:\s*["\'0-9]|\Z)|\[\s*(?:["{\[\]0-9]|\Z)')


def is_json(text: str) -> bool:
    if text.startswith("{") and _JSON.match(text):  # As saved, which needs no cleaning.
        return True
    return bool(_JSON.match(unquoted(without_chat(text)))) or (holds_json_object(text) and not holds_share_code(text))


def plan_from_json(text: str) -> tuple[Plan, list[str]]:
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
