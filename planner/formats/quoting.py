"""The quoting and comments that a saved or mailed JSON text may have. `pasted` takes off the rest."""

import re

from planner.catalog.names import COLOUR_CODE

JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_MAIL_QUOTING = re.compile(r"^(?:>[ \t]?)+", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*(?://|# ).*", re.MULTILINE)


def unquoted(text: str) -> str:
    """Without mail's quoting, a fence around the whole, comment lines, and the marks that Windows leaves."""
    text = text.strip("\ufeff\x1a \t\r\n")
    if text.startswith(">"):
        text = _MAIL_QUOTING.sub("", text).strip()
    if text.startswith("```"):
        text = text.removeprefix("```").removeprefix("json").removesuffix("```")
    return _COMMENT_LINE.sub("", COLOUR_CODE.sub("", text)).strip()
