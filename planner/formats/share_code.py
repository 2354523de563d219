"""A whole plan as one word, short enough for chat."""

import base64
import re
import zlib

import msgspec
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.plan_file import plan_to_json, read_plan
from planner.formats.shapes import parse_json
from planner.formats.text import MAX_BYTES, decode

PREFIX = "SP1."
_MARK = re.compile(r"\bSP([0-9]{1,3})\.(?=eN)")
_CLOSING = "."


def write_share_code(plan: Plan) -> str:
    # The game's screens would double the length. All that was worked out from them stays.
    shared = replace(plan, shown=None, worked_out=None)
    packed = zlib.compress(msgspec.json.encode(plan_to_json(shared)), 9)
    # Chat programs take underscores for emphasis, so the plain alphabet is used.
    return PREFIX + base64.b64encode(packed).decode().rstrip("=") + _CLOSING


def holds_share_code(text: str) -> bool:
    return bool(_MARK.search(text))


def read_share_code(text: str) -> Plan:
    """The code may stand among other words, and be wrapped or quoted."""
    mark = _MARK.search(text)
    if not mark:
        raise InputError(f'This holds no share code. One begins with "{PREFIX}".')
    if mark[0] != PREFIX:
        raise InputError("This share code is from a newer Spell Planner; please update.")
    letters = re.sub(r"[^A-Za-z0-9+/]", "", text[mark.end() :].partition(_CLOSING)[0])
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(letters + "A" * (-len(letters) % 4)), MAX_BYTES + 1)
    except zlib.error:
        raise InputError("This share code is damaged. Copy the whole of it again.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"This share code unpacks to more than the limit of {MAX_BYTES // 1024 // 1024} MB.")
    if not unpacker.eof:
        raise InputError("This share code is cut short. Copy the whole of it again.")
    return read_plan(parse_json(decode(data)))[0]
