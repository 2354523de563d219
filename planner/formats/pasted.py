"""Taking off what mail, chat and forums put around a pasted plan or share code."""

import re
from collections.abc import Iterator

from planner.catalog.names import COLOUR_CODE
from planner.formats.quoting import JSON_STRING, unquoted

# What a chat program puts before each line: a time, a nick, or both.
_TIME = r"(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
_NICK = r"< ?[@+%~&]?[A-Za-z_][\w\[\]^`{}|-]{0,30}>"
CHAT_PREFIX = re.compile(
    rf"(?:[\[(]{_TIME}[\])]|{_TIME})(?:[^\S\n]+(?:{_NICK}|\w{{1,30}}:(?=\s)))?[^\S\n]?|{_NICK}[^\S\n]?"
)
_CHAT_LINE_START = re.compile(rf"^(?:>[ \t]?)*(?:{CHAT_PREFIX.pattern})?", re.MULTILINE)
_STRING_OR_BRACE = re.compile(JSON_STRING.pattern + "|[{}]", re.DOTALL)
_KEY = re.compile(r'["“][A-Za-z_\\ ]{1,30}["”]\s*:')
_OBJECT_START = re.compile(r"\{\s*" + _KEY.pattern)
_MARKDOWN_ESCAPE = re.compile(r"\\([_*\[\]{}])")


def without_chat(text: str) -> str:
    """Without the quoting, time and nick that any line begins with."""
    return _CHAT_LINE_START.sub("", COLOUR_CODE.sub("", text).lstrip("\ufeff").replace("\r\n", "\n"))


def holds_json_object(text: str) -> bool:
    return "{" in text and bool(_OBJECT_START.search(unquoted(without_chat(text))))


def json_candidates(text: str) -> Iterator[str]:
    """What the JSON object that stands among other words may have been before it was sent. The likeliest is first."""
    found = _object_among_words(unquoted(without_chat(text)))
    lines = found.split("\n")
    # A line that was broken at a space has lost it. Lines of one length were broken wherever they were full.
    joints = ("", " ") if len({len(line) for line in lines[1:-1]}) == 1 else (" ", "")
    rejoined = (found, *(joint.join(lines) for joint in joints))
    yield from dict.fromkeys((*rejoined, _MARKDOWN_ESCAPE.sub(r"\1", found)))


def _object_among_words(text: str) -> str:
    """All the text, if keys stand outside the object: a misplaced brace must not lose a part of a plan."""
    if start := _OBJECT_START.search(text):
        depth = 0
        for token in _STRING_OR_BRACE.finditer(text, start.start()):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0:
                is_whole = not _KEY.search(text, 0, start.start()) and not _KEY.search(text, token.end())
                return text[start.start() : token.end()] if is_whole else text
        return text[start.start() :]
    return text
