"""Rows of the spell menu and of the skill list."""

import re
from functools import lru_cache

from planner.character.scales import SKILL_LEVELS
from planner.game_text.screens.seen import SkillRow, SpellRow

LETTER = re.compile(r"(?:^| )[a-zA-Z](?: [-+]|\)) ")
RANK = "(?:" + "|".join(SKILL_LEVELS) + ")"

_LONGEST_NAME = 4  # In words.
_LEVEL_AND_SCHOOL = r" (?P<level>[1-9]) ?(?P<mark>[*!]?) (?P<school>[a-z]{4,12})"
_SPELL = re.compile(
    _LEVEL_AND_SCHOOL + r" (?:(?P<cost>\d{1,5})(?: ?pw)? (?=\S))?(?:(?P<percent>\d{1,3}) ?%|\(gone\))"
    r"(?: (?:(?P<gone>\(gone\))|(?P<low>\d{1,3})%? ?- ?(?P<high>\d{1,3})%|(?P<single>\d{1,3})%(?! ?-)))?"
    r"(?: (?P<turns>\d{1,6})$)?"
)
# xNetHack's: the Pw that it takes, which can be infinite, and the turns of memory.
_SPELL_WITH_TURNS = re.compile(_LEVEL_AND_SCHOOL + r" (?:(?P<cost>\d{1,5})|inf) (?:(?P<turns>\d{1,6})|\(gone\))$")
_MAY_BE_SPELL = re.compile(_LEVEL_AND_SCHOOL)
_SKILL = re.compile(
    rf"\[ ?({RANK}) ?(?:/ ?({RANK}) ?)?\]| ({RANK}) (?:\( ?({RANK}) ?\)|\d{{1,5}} ?\( ?\d{{1,5}}\))",
)
_LIKE_A_ROW = re.compile(
    rf"{LETTER.pattern}[a-z' -]{{3,40}} \d\d? ?[*!]? [a-z]{{3}}|{LETTER.pattern}[a-z].{{2,60}}\d ?%"
    rf"|{_LEVEL_AND_SCHOOL} \S{{1,5}}%|^\d{{1,3}}%(?: \S+%)?$|[\[(] ?{RANK}(?! [a-z])|\b{RANK} ?\]"
)
# Rows of a spell menu that are commands or abilities.
_NO_SPELL = re.compile(r"a spell|sort spells| -- ")


def _name_in(left: str) -> str:
    return " ".join(LETTER.split(left)[-1].split()[-_LONGEST_NAME:])


def endings(words: str) -> list[str]:
    """Every name that these words may hold, longest first: bits of map can stand to its left."""
    split = words.split()
    return [" ".join(split[start:]) for start in range(len(split))]


# A game that is being followed shows the same rows over and over.
@lru_cache(maxsize=1024)
def spell_row(text: str) -> SpellRow | None:
    lower = text.lower()
    match = (_SPELL.search(lower) or _SPELL_WITH_TURNS.search(lower)) if _MAY_BE_SPELL.search(lower) else None
    if not match:
        return None
    figures = {key: int(value) for key, value in match.groupdict().items() if value and value.isdigit()}
    low = figures.get("low", figures.get("single"))
    retention = None if low is None else (low, figures.get("high", low))
    letters = LETTER.findall(text[: match.start()])
    return SpellRow(
        words=_name_in(lower[: match.start()]),
        level=figures["level"],
        mark=match["mark"],
        school=match["school"],
        cost=figures.get("cost"),
        percent=figures.get("percent"),
        retention=(0, 0) if "(gone)" in match[0] else retention,
        turns=figures.get("turns"),
        letter=letters[-1].strip()[0] if letters else None,
    )


@lru_cache(maxsize=1024)
def skill_row(lower: str) -> SkillRow | None:
    match = _SKILL.search(lower) if "[" in lower or "(" in lower else None
    if not match:
        return None
    name = _name_in(lower[: match.start()]).removesuffix(" spells")
    return SkillRow(name, match[1] or match[3], match[2] or match[4])


def is_command_row(lower: str) -> bool:
    return bool(_NO_SPELL.search(lower))


def looks_like_a_row(lower: str) -> bool:
    """For text that is neither a spell's row nor a skill's, but may be what is left of one."""
    return bool(_LIKE_A_ROW.search(lower))
