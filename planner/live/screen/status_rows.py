"""Which rows of the screen are the status. Reading their figures is left until they are needed."""

import re
from functools import lru_cache

_FIELD = re.compile(
    r"\b(?:HP|Pw|AC|St|Dx|Co|In|Wi|Ch|T|Xp|Exp|XL|HD|Dlvl):[ \[]*-?\d|\b(?:HP|St|Pw)\d"
    r"|\b(?:Hitpoints|Hit Points|Power|Armor-class|Experience|Time|Strength|Dexterity|Constitution|Intelligence"
    r"|Wisdom|Charisma|Alignment|Hit Dice|Level) +: "
    r"| the (?:Lawful|Neutral|Chaotic) [A-Z]"
    r"|^ *(?:Satiated|Hungry|Weak|Faint(?:ing|ed)|Burdened|Stressed|Strained|Overtaxed|Conf|Stun|Blind)\b"
)
_HIT_POINTS = re.compile(r"\bHP[:\d]|Hit ?[Pp]oints +:")
_CUT_BY_A_BOX = re.compile(r"\b(?:T|HP|Pw|AC|Xp|Exp):[-\d(/]*[│┌└]")


@lru_cache(maxsize=1024)
def is_status(text: str) -> bool:
    return bool(_FIELD.search(text))


def status_part(row: str) -> str:
    """Without the windows beside it, whose changes are then no change of the status."""
    if "│" not in row:
        return row if is_status(row) else ""
    return "│".join(filter(is_status, map(str.strip, row.split("│"))))


def is_whole(rows: list[str]) -> bool:
    """The status is drawn, and no box has cut one of its numbers short."""
    text = "\n".join(rows)
    return bool(_HIT_POINTS.search(text)) and not ("│" in text and _CUT_BY_A_BOX.search(text))
