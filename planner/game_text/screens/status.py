"""The status: lines along the bottom, with figures or bars, and a panel down the side."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from planner.catalog.errors import InputError
from planner.character.build import BURDENS
from planner.character.scales import to_scale
from planner.game_text.screens.fragments import Fragment, fragments_of
from planner.game_text.screens.seen import Screens

_ATTRIBUTES = {"st": "str", "dx": "dex", "co": "con", "in": "int", "wi": "wis", "ch": "cha"}
_NUMBERS = {"ac": "ac", "xp": "level", "exp": "level", "xl": "level", "t": "turn"}
_VALUE = r"(-?[0-9]{1,9})(?:(?: ?/ ?| ?\( ?)([0-9]{1,10}|\*\*)\)?)?"
_FIELD = re.compile(rf"(?<![a-z])(st|dx|co|in|wi|ch|hp|pw|ac|def|xp|exp|xl|hd|t): ?(?:\[ ?(?=[-\d /]+\]))?{_VALUE}")
# SlashTHEM leaves out the colons, and ends the line with the role, race, gender and alignment in three letters each.
_BARE_ATTRIBUTES = re.compile(r"\bst[\d/*]{1,6} dx\d")
_BARE_ATTRIBUTE = re.compile(r"\b(st|dx|co|in|wi|ch)(?=\d)", re.IGNORECASE)
_ABBREVIATIONS = re.compile(r" [a-z]{3} ?([a-z]{3}) ?(mal|fem|ntr) ?(law|neu|cha|una)\b")
_ABBREVIATED = {"mal": "male", "fem": "female", "ntr": "neuter"}
_ABBREVIATED |= {"law": "lawful", "neu": "neutral", "cha": "chaotic", "una": "unaligned"}

# The labels of a panel, or of the head of FIQHack's dumplog, and the field that each stands for.
_LABELS = {
    "strength": "st",
    "dexterity": "dx",
    "constitution": "co",
    "intelligence": "in",
    "wisdom": "wi",
    "charisma": "ch",
    **dict.fromkeys(("hitpoints", "hit points", "health", "hp"), "hp"),
    **dict.fromkeys(("power", "magic power", "energy", "pw"), "pw"),
    **dict.fromkeys(("armor-class", "armor class", "armour-class", "armour class", "ac"), "ac"),
    **dict.fromkeys(("experience", "experience level", "experience-level", "level", "xp", "exp"), "xp"),
    **dict.fromkeys(("hit dice", "hit-dice", "hd"), "hd"),
    **dict.fromkeys(("time", "moves", "turn", "turns"), "t"),
    "def": "def",
}
_PANEL_ROW = re.compile(
    rf"(?<![a-z-])(?<!dungeon )({'|'.join(_LABELS)}) ?: ?(?:\[ ?)?{_VALUE}(?![\w:])(?! (?:levels?|\(exp))"
)
_SHORT_LABELS = ("hp", "pw", "ac", "xp", "exp", "hd")  # These also begin the wrapped end of a status line.
_PANEL_ALIGNMENT = re.compile(r"alignment ?: ?(lawful|neutral|chaotic|unaligned)")
_FEWEST_PANEL_ROWS = 3
_PANEL_GAP = 5  # The most rows between two of a panel's that are read.

_NAME_AND_RANK = re.compile(r"\[?([^\[\]:]{1,32} the [a-z' -]{2,30}?) ?\]?", re.IGNORECASE)
_NAME_COMMA_RANK = re.compile(r"([^\s:]+), ([a-z' -]{2,30})$", re.IGNORECASE)
_ALIGNED_RANK = re.compile(r" the (lawful|neutral|chaotic|unaligned) ", re.IGNORECASE)
_MENU_EDGE = re.compile(r"\S{0,4} (?:\(end\)|\([0-9]+ of |--more--|[a-z] - )")
_ALIGNMENT = re.compile(r"\b(lawful|neutral|chaotic|unaligned)\b")
_STATES = {
    "conf": "confused",
    "cnf": "confused",
    "cf": "confused",
    "stun": "stunned",
    "stn": "stunned",
    "fainted": "fainting",
    "blind": "blind",
    "blnd": "blind",
    "ride": "riding",
} | {word: word for word in ("confused", "stunned", "satiated", "hungry", "weak", "fainting", *BURDENS[1:])}
# A status line that is short of room cuts a burden's name (botl.c, do_statusline2 and encvals).
_STATES |= dict(zip(("burden", "stress", "strain", "overtax", "overload"), BURDENS[1:], strict=True))
_STATES |= dict(zip(("brd", "strs", "strn", "ovtx", "ovld"), BURDENS[1:], strict=True))
_OTHER_WORDS = "blind|deaf|hallu|lev|fly|ride|ill|foodpois|slime|stone"
# The end of a status line, where mail has wrapped it or where conditions have a row of their own.
_LOOSE_END = re.compile(
    rf"(?:(?:[a-z$]{{1,4}}:\S{{1,20}}|\d+m:\d+s|{_ALIGNMENT.pattern}|{_OTHER_WORDS}|{'|'.join(_STATES)}|hunger ?:)"
    r"(?: |$)){1,12}"
)


def attribute_value(name: str, shown: str) -> int | None:
    try:
        return to_scale(name, shown)
    except InputError:
        return None


def read_status(lines: Iterable[str]) -> Screens:
    """The status alone, from rows of a terminal. This is quicker than `scan`, as nothing else is looked for."""
    reader, screens = StatusReader(), Screens()
    for fragment in fragments_of(list(lines)):
        reader.read(fragment, fragment.text.lower())
    reader.finish(screens)
    return screens


@dataclass
class _Status:
    turn: int
    last: Fragment
    is_panel: bool = False
    keys: set[str] = field(default_factory=set)
    title: str | None = None
    alignment: str | None = None
    gender: str | None = None
    abbreviated_race: str | None = None
    attributes: dict[str, int] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    states: set[str] | None = None
    polymorphed: bool | None = None
    unread: list[str] = field(default_factory=list)


class StatusReader:
    """Screens repeat the status and come in any order, so the highest turn wins."""

    def __init__(self) -> None:
        self._seen: list[_Status] = []
        self._name_and_rank: Fragment | None = None  # It may turn out to head a panel.
        self.turns: list[tuple[int, int]] = []  # Each row that shows a turn, and that turn.

    def read(self, fragment: Fragment, lower: str) -> bool:
        """Whether the fragment is part of a status."""
        if "dx" in lower and _BARE_ATTRIBUTES.search(lower):
            fragment = fragment._replace(text=_BARE_ATTRIBUTE.sub(r"\1:", fragment.text))
            lower = fragment.text.lower()
        if ":" in lower and (self._read_line(fragment, lower) or self._read_panel_row(fragment, lower)):
            return True
        if " the " in lower and _NAME_AND_RANK.fullmatch(_first_column(fragment)):
            self._name_and_rank = fragment
        return self._read_loose_end(fragment, lower)

    def _begin(self, fragment: Fragment) -> _Status:
        self._seen.append(_Status(self._seen[-1].turn if self._seen else 0, fragment))
        return self._seen[-1]

    def _read_line(self, fragment: Fragment, lower: str) -> bool:
        fields = list(_FIELD.finditer(lower))
        keys = {match[1] for match in fields}
        is_line = "st" in keys or len(keys) > 2 or ("hp" in keys and not self._continues_panel(fragment))
        if not (is_line or (keys and ("dlvl:" in lower or "pw:[" in lower))):
            return False
        status = self._seen[-1] if self._seen else None
        if status is None or status.is_panel or "st" in keys or keys & status.keys & {"hp", "pw"}:
            status = self._begin(fragment)
        before, after = fragment.text[: fields[0].start()].strip(" []"), fragment.text[fields[-1].end() :]
        if keys & {"st", "dx"} and before and not before.endswith(":"):  # ^X has a row "abilities :".
            _note_title(status, before)
        elif "st" in keys and not before and (above := self._name_and_rank) and above.row + 1 == fragment.row:
            _note_title(status, _first_column(above).strip(" []"))
        elif "def" in keys and (name := _NAME_COMMA_RANK.search(after)):
            status.title = f"{name[1]} the {name[2]}"
        if "st" in keys and (short := _ABBREVIATIONS.search(after.lower())):
            status.abbreviated_race, status.gender = short[1], _ABBREVIATED[short[2]]
            status.alignment = _ABBREVIATED[short[3]]
        self._note_fields(status, fragment, lower, fields)
        return True

    def _note_fields(self, status: _Status, fragment: Fragment, lower: str, fields: list[re.Match[str]]) -> None:
        keys = {match[1] for match in fields}
        after_title = lower[fields[0].start() :] if keys & {"st", "dx"} else lower
        if alignment := _ALIGNMENT.search(after_title):
            status.alignment = alignment[1]
        if fields and _is_covered(fragment, lower, fields[-1]):
            fields.pop()
        elif keys & {"ac", "t"} or "pw:[" in lower or status.states is not None:
            words = re.findall("[a-z]+", after_title)
            status.states = (status.states or set()) | {_STATES[word] for word in words if word in _STATES}
        status.last = fragment
        for match in fields:
            self._note(status, *match.groups())

    def _read_loose_end(self, fragment: Fragment, lower: str) -> bool:
        status = self._seen[-1] if self._seen else None
        if status is None or not (self._continues_panel(fragment) or fragment.row == status.last.row + 1):
            return False
        if status.is_panel and (alignment := _PANEL_ALIGNMENT.search(lower)):
            status.alignment, status.last = alignment[1], fragment
            return True
        has_turn = not status.is_panel and "t" not in status.keys and re.search(r":\d+ t:\d", lower)
        if not (has_turn or _LOOSE_END.fullmatch(lower)):
            return False
        self._note_fields(status, fragment, lower, list(_FIELD.finditer(lower)))
        return True

    def _continues_panel(self, fragment: Fragment) -> bool:
        status = self._seen[-1] if self._seen else None
        is_near = status is not None and fragment.row - status.last.row <= _PANEL_GAP
        return status is not None and status.is_panel and is_near and fragment.shares_window(status.last)

    def _read_panel_row(self, fragment: Fragment, lower: str) -> bool:
        match = _PANEL_ROW.search(lower)
        if not match or (match[1] in _SHORT_LABELS and not self._continues_panel(fragment)):
            return False
        key = _LABELS[match[1]]
        if not self._continues_panel(fragment) or key in self._seen[-1].keys:
            status = self._begin(fragment)
            status.is_panel, status.states, above = True, set(), self._name_and_rank
            if above and fragment.row - above.row <= _PANEL_GAP and above.shares_window(fragment):
                _note_title(status, _first_column(above).strip(" []"))
        status = self._seen[-1]
        status.last = fragment
        self._note(status, key, match[2], match[3])
        return len(status.keys) > 1  # One such row alone may be from ^X.

    def _note(self, status: _Status, key: str, first: str, second: str | None) -> None:
        status.keys.add(key)
        if key in _ATTRIBUTES:
            name = _ATTRIBUTES[key]
            shown = f"{first}/{second}" if second and name == "str" else first
            if value := attribute_value(name, shown):
                status.attributes[name] = value
            else:
                status.unread.append(f"{key.title()}:{shown}")
        elif key in _NUMBERS:
            status.numbers[_NUMBERS[key]] = int(first)
            if key == "t":
                status.turn = int(first)
                self.turns.append((status.last.row, status.turn))
            elif key != "ac":
                status.polymorphed = False
        elif key == "def":  # The NetHack 4 family counts upwards from no armour.
            status.numbers["ac"] = 10 - int(first)
        elif key == "hd":
            status.polymorphed = True
        elif second and second.isdigit():
            status.numbers |= {key: int(first), f"max_{key}": int(second)}

    def finish(self, screens: Screens) -> None:
        seen = [status for status in self._seen if not status.is_panel or len(status.keys) >= _FEWEST_PANEL_ROWS]
        seen.sort(key=lambda status: status.turn)
        for status in seen:
            screens.title = status.title or screens.title
            screens.abbreviated_race = status.abbreviated_race or screens.abbreviated_race
            screens.attributes |= status.attributes
            screens.numbers |= status.numbers
            if status.states is not None:
                screens.states = status.states
        latest = seen[::-1]
        screens.alignment = screens.alignment or next((s.alignment for s in latest if s.alignment), None)
        screens.gender = screens.gender or next((s.gender for s in latest if s.gender), None)
        screens.polymorphed |= next((s.polymorphed for s in latest if s.polymorphed is not None), False)
        screens.unread_rows += latest[0].unread if latest else []


def _first_column(fragment: Fragment) -> str:
    """A panel with no border has the map or the messages beside it, after a run of spaces."""
    return " ".join(fragment.spaced.strip().split("   ")[0].split())


def _note_title(status: _Status, title: str) -> None:
    if aligned := _ALIGNED_RANK.search(title):
        status.alignment = aligned[1].lower()
        title = f"{title[: aligned.start()]} the {title[aligned.end() :]}"
    status.title = title


def _is_covered(fragment: Fragment, lower: str, last: re.Match[str]) -> bool:
    """Whether a menu may hide some digits of the line's last figure."""
    if _MENU_EDGE.match(lower, last.end()):
        return True
    is_complete = last[0].endswith(")") or (last[1] in _ATTRIBUTES and last[2] not in ("1", "2"))
    return fragment.boxed and fragment.cut and last.end() == len(lower) and not is_complete
