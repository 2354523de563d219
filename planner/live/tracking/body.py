"""Messages about the hero's own body: resistances gained and lost, and the haze of the protection spell."""

import re

from planner.character.shown import PropertyNews
from planner.live.tracking.sheet import HeroSheet

# By eating (eat.c, givit), and to a gremlin (sit.c, attrcurse). Model-written from memory, and unchecked.
_GAINED = {
    "You feel a momentary chill.": "fire resistance",
    "You be chillin'.": "fire resistance",
    "You feel full of hot air.": "cold resistance",
    "You feel wide awake.": "sleep resistance",
    "You feel healthy.": "poison resistance",
    "You feel especially healthy.": "poison resistance",
    "Your health currently feels amplified!": "shock resistance",
    "You feel grounded in reality.": "shock resistance",
    "You feel very firm.": "disintegration resistance",
    "You feel totally together, man.": "disintegration resistance",
}
_LOST = {
    "You feel warmer.": "fire resistance",
    "You feel cooler.": "cold resistance",
    "You feel a little sick!": "poison resistance",
}
_HAZE = r"(?:The|Your) [\w ]{1,30} shimmer with a golden haze\.|The golden haze around you [a-z ]{1,30}\."
# Only a whole message counts, so that an engraving or an item's name cannot pass for one.
_MESSAGE = re.compile(rf"(?:^|(?<=[.!?]  ))({'|'.join(map(re.escape, _GAINED | _LOST))}|{_HAZE})")


def hear_of_body(sheet: HeroSheet, line: str, *, is_casting: bool) -> None:
    """SLASH'EM's spells of resistance have the same messages as corpses, but they wear off."""
    for message in _MESSAGE.findall(line.strip()):
        if message in _LOST:
            sheet.properties[_LOST[message]] = PropertyNews.LOST
        elif message not in _GAINED:
            sheet.has_haze = not message.endswith("disappears.")
        elif not is_casting:
            sheet.properties[_GAINED[message]] = PropertyNews.GAINED
