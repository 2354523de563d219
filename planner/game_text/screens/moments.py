"""A text whose screens show the hero at different moments, taken apart so that it reads as several pastes would."""

import re
from itertools import groupby

from planner.game_text.screens.scan import scan
from planner.game_text.screens.seen import Screens, Use

# A screen ends with the status line that has the turn.
_LAST_LINE = re.compile(r"\bT: ?([0-9]{1,9})\b.*", re.IGNORECASE)
_MOST_SCREENS, _MOST_MOMENTS = 100, 8


def scan_moments(text: str) -> Screens:
    """Where the hero changes within the text: the last moment, with the others as its `earlier`. Else all of it."""
    whole = scan(text)
    ends = list(_LAST_LINE.finditer(text)) if whole.entries else []
    if len(ends) > _MOST_SCREENS or len({end[1] for end in ends}) < 2:
        return whole
    starts = [0, *(end.end() for end in ends)]
    dated = sorted(
        ((int(end[1]), text[start : end.end()]) for start, end in zip(starts, ends, strict=False)), key=_turn
    )
    texts = ["\n".join(screen for _, screen in same) for _, same in groupby(dated, key=_turn)]
    texts[-1] += text[starts[-1] :]  # What has no turn counts as the latest.
    texts[: 1 - _MOST_MOMENTS] = ["\n".join(texts[: 1 - _MOST_MOMENTS])] if len(texts) >= _MOST_MOMENTS else []
    *earlier, last = moments = [scan(each) for each in texts]
    if not _hero_changes(moments):
        return whole
    last.earlier = earlier
    return last


def _turn(screen: tuple[int, str]) -> int:
    return screen[0]


def _hero_changes(moments: list[Screens]) -> bool:
    """From when the armour is first listed. Before that, the latest screens have all that matters."""
    worn = [{entry.text.lower() for entry in moment.entries if entry.use is Use.WORN} for moment in moments]
    listed = [index for index, moment in enumerate(moments) if "armor" in moment.headings]
    if not listed:
        return False
    acs = {moment.numbers["ac"] for moment in moments[listed[0] :] if "ac" in moment.numbers}
    return len(acs) > 1 or any(worn[index] != worn[listed[0]] for index in listed)
