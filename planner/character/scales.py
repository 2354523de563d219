"""The games' scales for attributes and skills."""

import re

from planner.catalog.errors import InputError, check_range, quoted

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
SKILL_LEVELS = ("unskilled", "basic", "skilled", "expert", "master", "grand master")
UNSKILLED, BASIC, SKILLED, EXPERT, MASTER = range(5)
RANKS = {name: rank for rank, name in enumerate(SKILL_LEVELS)}

# Strength runs on one scale: 3 to 18, then 18/01 to 18/** as 19 to 118, then 19 to 25 as 119 to 125.
STRENGTH_18_100 = 118
STRENGTH_25 = 125
_EXCEPTIONAL = re.compile(r"18/([0-9]{1,3}|\*\*)")


def to_scale(attribute: str, shown: int | str, field: str = "attributes") -> int:
    """An attribute as the status line shows it, on the scale that the rules work in."""
    if isinstance(shown, str):
        text = shown.strip()
        if attribute == "str" and (match := _EXCEPTIONAL.fullmatch(text)):
            part = 100 if match[1] == "**" else int(match[1])
            if part <= 100:
                return 18 + part
        if not re.fullmatch(r"[0-9]{1,2}", text):
            forms = ', "18/01" to "18/99" or "18/**"' if attribute == "str" else ""
            raise InputError(f"{field}.{attribute}: {quoted(shown)} is not a number from 3 to 25{forms}.")
        shown = int(text)
    if not 3 <= shown <= 25:
        check_range(f"{field}.{attribute}", shown, 3, 25)
    return shown + 100 if attribute == "str" and shown > 18 else shown


def from_scale(attribute: str, value: int) -> int | str:
    if attribute != "str" or value <= 18:
        return value
    if value > STRENGTH_18_100:
        return value - 100
    return "18/**" if value == STRENGTH_18_100 else f"18/{value - 18:02}"
