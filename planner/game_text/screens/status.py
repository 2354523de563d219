"""The status lines."""

import re
from dataclasses import dataclass, field

from planner.catalog.errors import InputError
from planner.character.scales import to_scale
from planner.game_text.screens.seen import Screens

_ATTRIBUTES = {"st": "str", "dx": "dex", "co": "con", "in": "int", "wi": "wis", "ch": "cha"}
_NUMBERS = {"ac": "ac", "xp": "level", "exp": "level", "xl": "level", "t": "turn"}
_FIELD = re.compile(
    r"(?<![a-z])(st|dx|co|in|wi|ch|hp|pw|ac|xp|exp|xl|hd|t): ?(-?[0-9]{1,9})(?:(?:/| ?\( ?)([0-9]{1,10}|\*\*)\)?)?"
)
_MENU_EDGE = re.compile(r"\S{0,4} (?:\(end\)|\([0-9]+ of |--more--|[a-z] - )")
_ALIGNMENT = re.compile(r"\b(lawful|neutral|chaotic|unaligned)\b")
_STATES = {
    "conf": "confused",
    "cnf": "confused",
    "cf": "confused",
    "stun": "stunned",
    "stn": "stunned",
    "fainted": "fainting",
} | {word: word for word in ("confused", "stunned", "satiated", "hungry", "weak", "fainting")}


def attribute_value(name: str, shown: str) -> int | None:
    try:
        return to_scale(name, shown)
    except InputError:
        return None


@dataclass
class _Status:
    turn: int
    title: str | None = None
    alignment: str | None = None
    attributes: dict[str, int] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    states: set[str] | None = None
    polymorphed: bool | None = None


class StatusReader:
    """Screens repeat the status lines and come in any order, so the highest turn wins."""

    def __init__(self) -> None:
        self._seen: list[_Status] = []

    def read(self, text: str, lower: str) -> bool:
        fields = list(_FIELD.finditer(lower))
        keys = {match[1] for match in fields}
        if not ("st" in keys or "hp" in keys or len(keys) > 2 or (keys and "dlvl:" in lower)):
            return False
        if "st" in keys or not self._seen or ("hp" in keys and "hp" in self._seen[-1].numbers):
            self._seen.append(_Status(self._seen[-1].turn if self._seen else 0))
        status, tail = self._seen[-1], lower[fields[-1].end() :]
        if "st" in keys:
            status.title = text[: fields[0].start()].strip(" []") or None
        if alignment := _ALIGNMENT.search(lower, fields[0].start() if "st" in keys else 0):
            status.alignment = alignment[1]
        if _MENU_EDGE.match(tail):
            fields.pop()  # A menu may have covered some of its digits.
        elif "ac" in keys or "t" in keys:
            words = re.findall("[a-z]+", lower[fields[0].start() :])
            status.states = (status.states or set()) | {_STATES[word] for word in words if word in _STATES}
        for match in fields:
            _note(status, *match.groups())
        return True

    def finish(self, screens: Screens) -> None:
        self._seen.sort(key=lambda status: status.turn)
        for status in self._seen:
            screens.title = status.title or screens.title
            screens.attributes |= status.attributes
            screens.numbers |= status.numbers
            if status.states is not None:
                screens.states = status.states
        latest = self._seen[::-1]
        screens.alignment = screens.alignment or next((s.alignment for s in latest if s.alignment), None)
        screens.polymorphed |= next((s.polymorphed for s in latest if s.polymorphed is not None), False)


def _note(status: _Status, key: str, first: str, second: str | None) -> None:
    if key in _ATTRIBUTES:
        name = _ATTRIBUTES[key]
        if value := attribute_value(name, f"{first}/{second}" if second and name == "str" else first):
            status.attributes[name] = value
    elif key in _NUMBERS:
        status.numbers[_NUMBERS[key]] = int(first)
        if key == "t":
            status.turn = int(first)
        elif key != "ac":
            status.polymorphed = False
    elif key == "hd":
        status.polymorphed = True
    elif second and second.isdigit():
        status.numbers |= {key: int(first), f"max_{key}": int(second)}
