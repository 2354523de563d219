"""The lines that PuTTY and `script` add to a raw log. The game never wrote them, so they must not move its cursor."""

import re

LONGEST_LINE = 1024
_STARTS = (b"=~=~=~=~=~=~=~=~=~=~=~= PuTTY log ", b"Script started on ", b"Script done on ")
_START = b"(?:%b)" % b"|".join(map(re.escape, _STARTS))
_WHOLE_LINE = re.compile(_START + rb"[^\r\n]{0,%d}(?:\r*\n|\r(?=[^\r\n]))" % LONGEST_LINE)
_UNFINISHED_LINE = re.compile(_START + rb"[^\r\n]{0,%d}\r*\Z" % LONGEST_LINE)


def without_headers(output: bytes) -> bytes:
    return _WHOLE_LINE.sub(b"", output)


def up_to_unfinished_header(output: bytes) -> bytes:
    """The rest is left in the file until its line is whole."""
    if any(start.startswith(output) for start in _STARTS):
        return b""
    unfinished = _UNFINISHED_LINE.search(output)
    return output[: unfinished.start()] if unfinished else output
