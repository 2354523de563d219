"""A whole plan as one word, short enough for chat."""

import base64
import re
import zlib

import msgspec
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.pasted import without_chat
from planner.formats.plan_file import plan_to_json, read_plan
from planner.formats.shapes import parse_json
from planner.formats.text import MAX_BYTES, decode

PREFIX = "SP1."
DISCORD_LIMIT = 2000  # Characters in one message.
# A line may be broken anywhere, and Markdown may escape the dot. Every code goes on with "eN", which is zlib's header.
_GAP = r"[\s\\\u200b\xad]{0,9}"
_MARK = re.compile(rf"(?<![A-Za-z0-9])S{_GAP}P{_GAP}([0-9]{{1,3}}){_GAP}\.(?={_GAP}e{_GAP}N)")
_LETTERS = re.compile(r"[A-Za-z0-9+/]+")
_SHORTEST_LINE = 20
_CLOSING = "."


def write_share_code(plan: Plan) -> str:
    # The game's screens would double the length. All that was worked out from them stays.
    shared = replace(plan, shown=None, worked_out=None)
    packed = zlib.compress(msgspec.json.encode(plan_to_json(shared)), 9)
    # Chat programs take underscores for emphasis, so the plain alphabet is used.
    return PREFIX + base64.b64encode(packed).decode().rstrip("=") + _CLOSING


def holds_share_code(text: str) -> bool:
    return bool(_MARK.search(without_chat(text)))


def read_share_code(text: str) -> Plan:
    """The code may stand among other words, and be wrapped, quoted or sent as several lines of chat."""
    text = without_chat(text)
    mark = _MARK.search(text)
    if not mark:
        raise InputError(f'This holds no share code. One begins with "{PREFIX}".')
    if f"SP{mark[1]}." != PREFIX:
        raise InputError("This share code is from a newer Spell Planner; please update.")
    code = text[mark.end() :].partition(_CLOSING)[0]
    try:
        data = _unpacked("".join(_LETTERS.findall(code)))
    except InputError as first_error:
        try:  # The code's own checksum tells whether this guess is right.
            data = _unpacked(_without_words(code))
        except InputError:
            raise first_error from None
    return read_plan(parse_json(decode(data)))[0]


def _without_words(code: str) -> str:
    """For a chat program of unknown form: each line's last word, but for lines that hold only a name or a time."""
    words = ["".join(_LETTERS.findall(line.split()[-1])) for line in code.splitlines() if line.strip()]
    return "".join(word for n, word in enumerate(words) if n in (0, len(words) - 1) or len(word) >= _SHORTEST_LINE)


def _unpacked(letters: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(letters + "A" * (-len(letters) % 4)), MAX_BYTES + 1)
    except zlib.error:
        raise InputError("This share code is damaged. Copy the whole of it again.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"This share code unpacks to more than the limit of {MAX_BYTES // 1024 // 1024} MB.")
    if not unpacker.eof:
        raise InputError("This share code is cut short. Copy the whole of it again.")
    return data
