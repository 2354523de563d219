"""Rows of the spell menu and of the skill list."""

import re

from planner.character.scales import SKILL_LEVELS
from planner.game_text.screens.seen import SkillRow, SpellRow

_LONGEST_NAME = 4  # In words.
_LETTER = re.compile(r"(?:^| )[a-zA-Z](?: [-+]|\)) ")
_SPELL = re.compile(
    r" ([1-9]) ?([*!]?) ([a-z]{4,12}) (?:(\d{1,4}) (?=\S))?(?:(\d{1,3}) ?%|\(gone\))"
    r"(?: (?:(\(gone\))|(\d{1,3})%? ?- ?(\d{1,3})%|(\d{1,3})%(?! ?-)))?(?: (\d{1,6})$)?"
)
_RANK = "(" + "|".join(SKILL_LEVELS) + ")"
_SKILL = re.compile(rf"\[ ?{_RANK} ?(?:/ ?{_RANK} ?)?\]| {_RANK} \d{{1,5}} ?\( ?\d{{1,5}}\)")


def _name_in(left: str) -> str:
    return " ".join(_LETTER.split(left)[-1].split()[-_LONGEST_NAME:])


def endings(words: str) -> list[str]:
    """Every name that these words may hold, longest first: bits of map can stand to its left."""
    split = words.split()
    return [" ".join(split[start:]) for start in range(len(split))]


def spell_row(text: str) -> SpellRow | None:
    lower = text.lower()
    match = _SPELL.search(lower) if "%" in lower or "(gone)" in lower else None
    if not match:
        return None
    level, mark, school, cost, percent, gone, low, high, single, turns = match.groups()
    retention = (int(low or single), int(high or single)) if low or single else None
    letters = _LETTER.findall(text[: match.start()])
    return SpellRow(
        words=_name_in(lower[: match.start()]),
        level=int(level),
        mark=mark,
        school=school,
        cost=int(cost) if cost else None,
        percent=int(percent) if percent else None,
        retention=(0, 0) if gone or not percent else retention,
        turns=int(turns) if turns else None,
        letter=letters[-1].strip()[0] if letters else None,
    )


def skill_row(lower: str) -> SkillRow | None:
    match = _SKILL.search(lower) if "[" in lower or "(" in lower else None
    if not match:
        return None
    return SkillRow(_name_in(lower[: match.start()]).removesuffix(" spells"), match[1] or match[3], match[2])
