"""The welcome, ^X in each of its layouts, and a dumplog's opening and closing sentences."""

import re
from enum import IntEnum, auto

from planner.character.build import BURDENS
from planner.character.shown import PropertyNews
from planner.game_text.screens.seen import Screens
from planner.game_text.screens.status import attribute_value


class _Source(IntEnum):
    """Where a role, race, gender or alignment is named, the most trusted first."""

    STARTING = auto()
    BACKGROUND = auto()
    HEADER = auto()
    HEADING = auto()
    CURRENT = auto()
    GREETING = auto()
    FAREWELL = auto()


_ALIGNED = "(lawful|neutral|chaotic|unaligned)"
_GENDER = "(male|female|neuter)"
_NAME = "([a-z][a-z' -]{1,50})"
_BLOCK = re.compile(r"\b(starting|current)$")
_BLOCK_ROW = re.compile(rf"\b(race|role|gender|alignment)(?: \(base\))? ?: {_NAME}(?: \(originally {_NAME}\))?$")
_LEVEL_ROW = re.compile(r"\blevel ?: (\d\d?) \(exp:|\bexperience ?: (\d\d?)/\d+$")
_HEADER_LINE = re.compile(rf", {_ALIGNED} (?:{_GENDER} )?{_NAME}$")
_ATTRIBUTES_HEADING = re.compile(rf" the {_NAME}'s? attributes:")
_FAREWELL = re.compile(rf"^(?:goodbye|sayonara|aloha|farvel|fare thee well) .{{1,40}} the {_NAME}\.\.\.")
_WELCOME_BACK = re.compile(rf", the (?:{_ALIGNED} )?(?:{_GENDER} )?{_NAME}, welcome back")
_WELCOME = re.compile(rf"you are an? {_ALIGNED} (?:{_GENDER} )?{_NAME}\.")
_BACKGROUND_LINE = re.compile(
    rf"you (?:are|were) (?:actually )?an? {_NAME}, (an? )?level (\d\d?) (?:{_GENDER} )?{_NAME}"
)
_MISSION = re.compile(rf"you (?:are|were) (?:[a-z]+ )?{_ALIGNED}, ")
_POINTS = re.compile(
    r"you ha(?:ve|d) (?:all |only )?(\d{1,6}|both|no)(?: out of (\d{1,6}))? (hit point|energy point|magic power)"
    r"(?:s? \(max: ?(\d{1,6}))?"
)
_ATTRIBUTE = re.compile(r"your (str|dex|con|int|wis|cha)[a-z]{3,9} (?:is|was) ([0-9/*]{1,6})")
_BASE = re.compile(r"base: ?([0-9/*]{1,6})")
_FINAL_LEVEL = re.compile(r"you were level (\d\d?) with a maximum of (\d{1,6}) hit")
_FORM = re.compile(r"you (?:are|were) (?:polymorphed into|(?:currently )?in [a-z -]{1,40} form)")
_STATE = re.compile(rf"you (?:are|were) ({'|'.join(BURDENS)}|confused|stunned|satiated|hungry|weak|fainting)\b")
# A partial resistance has a word or a share before its name, and so is passed over.
_RESISTANCE = re.compile(r"you (?:are|were) ([a-z]+|level-drain)[ -]resistant\b(?! because of your (?!experience))")
_RESISTED = {"level-drain": "drain", "petrification": "stoning", "psionic": "psychic"}
_PROPERTIES = {"magic-protected": "magic resistance", "regenerate": "regeneration", "regenerated": "regeneration"}
_PROPERTY = re.compile(rf"you (?:are |were )?({'|'.join(_PROPERTIES)})(?:\.|$)")
_STANDING = re.compile(r"you (?:are|were) ([a-z]+ly) aligned|you ha(?:ve|d) (strayed|sinned|transgressed)\.")
# An alignment record for which enlightenment gives each word (insight.c, attributes_enlightenment).
# Model-written from memory, and unchecked.
_RECORDS = {
    "piously": 20,
    "devoutly": 14,
    "fervently": 9,
    "stridently": 4,
    "haltingly": 1,
    "nominally": 0,
    "strayed": -1,
    "sinned": -4,
    "transgressed": -9,
}
_NUMBERS = {
    "ac": re.compile(r"your armou?r class (?:is|was) (?:[a-z, ]{0,30})(-?\d{1,3})"),
    "turn": re.compile(r"(?:you entered the dungeon|of gold, after) (\d{1,9}) (?:turn|move)"),
    "defense": re.compile(r"defense (?:bonus|penalty) \(([-+]\d{1,3})\)"),
    "luck": re.compile(r"you (?:are|were) (?:[a-z]+ )?(?:un)?lucky \((-?\d\d?)\)"),
    "nutrition": re.compile(r"(?:hungry|satiated|hunger|starvation) <(-?\d{1,4})>"),
}


class ProseReader:
    def __init__(self, screens: Screens) -> None:
        self._screens = screens
        self._block = _Source.STARTING
        self._claims: dict[str, dict[_Source, str]] = {key: {} for key in ("role", "race", "gender", "alignment")}

    def read(self, lower: str, *, in_messages: bool) -> None:
        if "you are a" in lower and (match := _WELCOME.search(lower)):
            self._claim(_Source.GREETING, alignment=match[1], gender=match[2], role=match[3])
        elif "welcome" in lower or in_messages:
            if match := _WELCOME_BACK.search(lower):
                self._claim(_Source.GREETING, alignment=match[1], gender=match[2], role=match[3])
        elif ("you" in lower or "of gold" in lower) and self._read_sentence(lower):
            pass
        elif match := _BLOCK.search(lower):
            self._block = _Source.STARTING if match[1] == "starting" else _Source.CURRENT
        elif ":" in lower and (match := _BLOCK_ROW.search(lower)):
            self._claim(self._block, **{match[1]: match[3] or match[2]})
        elif ":" in lower and (match := _LEVEL_ROW.search(lower)):
            self._screens.numbers["level"] = int(match[1] or match[2])
        elif match := _HEADER_LINE.search(lower):
            self._claim(_Source.HEADER, alignment=match[1], gender=match[2], role=match[3])
        elif match := _ATTRIBUTES_HEADING.search(lower) or _FAREWELL.match(lower):
            self._claim(_Source.HEADING if "attributes" in lower else _Source.FAREWELL, role=match[1])

    def _claim(self, trust: _Source, **claims: str | None) -> None:
        for key, value in claims.items():
            if value:
                self._claims[key][trust] = value.strip()

    def _read_sentence(self, lower: str) -> bool:
        screens = self._screens
        if match := _BACKGROUND_LINE.search(lower):
            rank, names_role, level, gender, rest = match.groups()
            self._claim(_Source.BACKGROUND, gender=gender, role=rest if names_role else f"{rest} {rank}")
            screens.numbers["level"] = int(level)
            screens.implies_gender = gender is None
        elif match := _MISSION.search(lower):
            self._claim(_Source.BACKGROUND, alignment=match[1])
        elif match := _POINTS.search(lower):
            now = {"both": 2, "no": 0}[match[1]] if match[1].isalpha() else int(match[1])
            key = "hp" if match[3] == "hit point" else "pw"
            screens.numbers |= {key: now, f"max_{key}": int(match[2] or match[4] or now)}
        elif match := _ATTRIBUTE.search(lower):
            name, base = match[1], _BASE.search(lower)
            if shown := attribute_value(name, match[2]):
                screens.attributes[name] = shown
            if base and (value := attribute_value(name, base[1])):
                screens.base_attributes[name] = value
        elif match := _FINAL_LEVEL.search(lower):
            screens.numbers |= {"level": int(match[1]), "max_hp": int(match[2])}
        elif _FORM.search(lower):
            screens.polymorphed = True
        elif (match := _STANDING.search(lower)) and (match[1] or match[2]) in _RECORDS:
            screens.numbers["alignment_record"] = _RECORDS[match[1] or match[2]]
        elif match := _RESISTANCE.search(lower):
            screens.properties[f"{_RESISTED.get(match[1], match[1])} resistance"] = PropertyNews.LISTED
        elif match := _PROPERTY.search(lower):
            screens.properties[_PROPERTIES[match[1]]] = PropertyNews.LISTED
        elif "left-handed" in lower:
            screens.left_handed = True
        else:
            return self._read_figure(lower)
        return True

    def _read_figure(self, lower: str) -> bool:
        screens = self._screens
        if state := _STATE.search(lower):
            screens.states = (screens.states or set()) | {state[1]}
        for key, pattern in _NUMBERS.items():
            if match := pattern.search(lower):
                screens.numbers[key] = int(match[1])
                return True
        return bool(state)

    def finish(self) -> None:
        screens = self._screens
        best = {key: [claims[trust] for trust in sorted(claims)] for key, claims in self._claims.items()}
        # A Current race is the present form, which the Starting one outranks.
        screens.descriptions = best["race"][:1] + best["role"]
        screens.gender = next((word for word in best["gender"] if re.fullmatch(_GENDER, word)), None)
        screens.alignment = next((word for word in best["alignment"] if re.fullmatch(_ALIGNED, word)), None)
