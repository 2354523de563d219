"""Joining the two halves of a row or a sentence that mail, or the game itself, has wrapped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from planner.game_text.screens.fragments import Fragment
from planner.game_text.screens.item_lines import ENTRY, LONGEST_ENTRY, USE_NOTE, heading_in
from planner.game_text.screens.menus import LETTER, RANK, skill_row, spell_row

_NARROWEST = 36  # Mail does not wrap a line shorter than this.
_FOLDED_WIDTHS = range(50, 81)
# What follows a line that only happens to be of the full width.
_NEW_LINE = re.compile(r"(?:.* )?[A-Za-z$] - |dlvl| {16}", re.IGNORECASE)
_COMMON_WORD = re.compile(
    r"\d+%(?:-\d+%)?|[a-z]{2}:\d+|[(\[]?(?:being|worn|hands?|fail|category|retention|memory|lawful|neutral|chaotic"
    r"|unskilled|basic|skilled|expert|attack|healing|divination|enchantment|clerical|escape|matter)[)\]]?"
)

_SPELL_START = re.compile(r"(?:^| )[a-z] [-+](?: [a-z' -]{2,40})?$| [1-9] ?[*!]?(?: [a-z]{4,12}(?: .{1,20})?)?$")
_SPELL_FIGURES = re.compile(r"(?:(?:[\d%-]{1,10}|\d{1,4}pw|\(gone\)|inf|n/a)(?: |$)){1,4}")
_SKILL_END = re.compile(rf"(?:spells )?[\[(/] ?{RANK}|(?:spells )?{RANK} ?[\])/(]|[\])]")
_SKILL_PROGRESS = re.compile(r"-?\d{1,4}%(?: x\d)?|max(?: x\d)?|x\d")
_OPEN_ATTRIBUTE = re.compile(r"\b(?:race|role|gender|alignment) ?:(?: [a-z]{3,9})?$")
_OPEN_ITEM = re.compile(r" (?:an?|the|of|named|called|labeled|blessed|uncursed|cursed|[-+]\d+)$")
_LONE_LETTER = re.compile(r"(?:^| )[A-Za-z$] [-+](?: [^\w\s])?$")
_ARTICLE = re.compile(r"(?:[^\w\s] )?(?:an?|the|\d+) ")
_NOTE = re.compile(r"\((?:being|weapon|wielded|alternate|on |in |at |\d+[: ])|[\w ,;]{1,30}\)(?: [({\[].{1,20})?$")
_WORDS = re.compile(r"[+\w' -]{1,90}(?: \([\w ,;:]+\)?)*(?: [{\[][\w ]{1,8}[}\]])?$")
_NOT_AN_END = re.compile(r"\((?:end|(?:page )?\d+ of \d+)\)|--more--")
_OPEN_SENTENCE = re.compile(
    r"(?:\byou (?:are|were|have|had|entered)|\byour [a-z ]{5,12} (?:is|was)|, welcome|, the)(?: [^.!?>]{0,90})?$"
)
_SENTENCE_END = re.compile(r"(?!your? |who |there )[\w(][\w ,;:()/*'-]{0,90}[.!]")


def unfolded(lines: Sequence[str]) -> Sequence[str]:
    """Undo a wrap at a fixed column, which falls inside words and numbers as well as between them."""
    width = max(map(len, lines), default=0)
    if width not in _FOLDED_WIDTHS:
        return lines
    breaks = {(line, after) for line, after in pairwise(lines) if len(line) == width and after.strip()}
    # A padded screen, a box or a menu has many lines of one length together.
    if sum(len(after) == width for _, after in breaks) * 2 >= len(breaks):
        return lines
    if not any(_splits_a_word(line, after) for line, after in breaks):
        return lines
    joined: list[str] = []
    for before, line in pairwise(["", *lines]):
        if len(before) == width and not _NEW_LINE.match(line):
            joined[-1] += line
        else:
            joined.append(line)
    return joined


def _splits_a_word(line: str, after: str) -> bool:
    """Or a run of spaces, which a wrap between words would have dropped."""
    if line[-1].isspace() or after[0].isspace():
        return line[-1].isspace() and bool(line.strip()) and not _NEW_LINE.match(after)
    return bool(_COMMON_WORD.fullmatch((line.split()[-1] + after.split()[0]).lower()))


def rejoined(fragments: Iterable[Fragment]) -> Iterator[Fragment]:
    """A joined fragment takes the row of its second half, so that a third can follow."""
    above: list[Fragment] = []
    has_capitals = False
    for _, group in groupby(fragments, key=lambda fragment: fragment.row):
        row, columns_above = list(group), {start.column: start for start in above if start.text}
        for index, end in enumerate(row):
            has_capitals = has_capitals or end.text[:1].isupper()
            # Where the text has kept its capitals, "armor" is the end of "scroll of enchant armor".
            if not end.text or (not (has_capitals and end.text.islower()) and heading_in(end)):
                continue
            # Mail puts the second half at the left margin, wherever the first began.
            for start in filter(None, [columns_above.pop(end.column, None)]) if end.column else above:
                below = start.column == end.column or (not start.boxed and not end.boxed and end.column == 0)
                if below and start.row + 1 == end.row and start.text and _goes_on(start, end):
                    glue = "" if start.text.endswith("-") and start.text[-2:] != " -" else " "
                    text, spaced = start.text + glue + end.text, start.spaced.rstrip() + glue + end.spaced.lstrip()
                    row[index] = start._replace(text=text, spaced=spaced, row=end.row, cut=end.cut)
                    above.remove(start)
                    break
        yield from above
        above = row
    yield from above


def _goes_on(start: Fragment, end: Fragment) -> bool:
    first, second = start.text.lower(), end.text.lower()
    if len(first) > LONGEST_ENTRY or LETTER.search(second) or _NOT_AN_END.search(second):
        return False
    if _OPEN_SENTENCE.search(first):
        return bool(_SENTENCE_END.match(second))
    is_long = start.column + len(start.spaced.rstrip()) >= _NARROWEST and not end.spaced.startswith("  ")
    if second.startswith(": "):
        return bool(_OPEN_ATTRIBUTE.search(f"{first} :"))
    if _OPEN_ATTRIBUTE.search(first):  # A row of ^X. Its value is one word or two.
        is_value = second.replace(" ", "").isalpha() and second.count(" ") < 2 and second not in ("current", "deities")
        return is_value and (first[-1] == ":" or (is_long and not end.spaced[0].isspace() and not start.boxed))
    return _spell_goes_on(first, second) or _skill_goes_on(first, second, is_long) or _item_goes_on(start, end, is_long)


def _spell_goes_on(first: str, second: str) -> bool:
    if not _SPELL_START.search(first):
        return False
    if _SPELL_FIGURES.fullmatch(second):
        return bool(spell_row(f"{first} {second}"))
    return not spell_row(first) and bool(spell_row(f"{first} {second}"))


def _skill_goes_on(first: str, second: str, is_long: bool) -> bool:
    if _SKILL_PROGRESS.fullmatch(second):
        return bool(skill_row(first))
    if not (_SKILL_END.match(second) or (is_long and first[-1].isalpha() and not first.endswith("skills"))):
        return False
    return not skill_row(first) and bool(skill_row(f"{first} {second}"))


def _item_goes_on(start: Fragment, end: Fragment, is_long: bool) -> bool:
    second = end.text.lower()
    if _LONE_LETTER.search(start.text):
        return bool(_ARTICLE.match(second))
    entry = ENTRY.search(start.text)
    if not entry or start.text.endswith(".") or spell_row(start.text) or skill_row(start.text.lower()):
        return False
    if _NOTE.match(second) and (second[0] == "(" or start.text.rfind("(") > start.text.rfind(")")):
        return True
    if start.text.endswith((")", "}", "]")) or not _WORDS.match(second) or skill_row(second):
        return False
    if entry[2] == ")" or (is_long and _OPEN_ITEM.search(start.text)):  # Curses wraps its own lines.
        return True
    is_outdented = entry.start() > 0 or start.spaced[0] == " " or start.column > end.column
    return is_long and bool(USE_NOTE.search(f" {second}") or (is_outdented and end.spaced[0].islower()))
