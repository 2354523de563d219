"""Each game's signs, from resources/play-signs.json: what its messages mean, and how it names itself."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec

from planner.catalog.catalog import game_titles
from planner.catalog.resources import RESOURCES


class Sign(StrEnum):
    WELCOME = "welcome"
    WELCOME_BACK = "welcome back"
    IDENTITY = "identity"
    VERSION = "version"
    GAME_OVER = "game over"
    LEVEL_GAINED = "level gained"
    LEVEL_LOST = "level lost"
    SKILL_RAISED = "skill raised"
    SKILL_LOST = "skill lost"
    POLYMORPHED = "polymorphed"
    OWN_FORM = "own form"
    OTHER_PROMPT = "other prompt"  # Another command has begun.
    # Casting
    CAST_PROMPT = "cast prompt"
    STRAIN = "strain"
    DIFFICULTY = "difficulty"
    FAINT = "faint"
    FADING = "fading"
    TWISTED = "twisted"
    FAILED = "failed"
    SHORT_OF_PW = "short of pw"
    REFUSED = "refused"  # After the game has looked at the spell's memory.
    UNABLE = "unable"  # Before it has.
    HEALTH_PROMPT = "health prompt"
    FROM_HEALTH = "from health"
    AIMING = "aiming"
    EFFECT = "effect"
    CONCENTRATE = "concentrate"
    REINFORCED = "reinforced"
    TOO_WELL_KNOWN = "too well known"
    # Books and memory
    READ_PROMPT = "read prompt"
    LONG_STUDY = "long study"
    STUDY_STARTS = "study starts"
    STUDY_RESUMES = "study resumes"
    STUDY_STOPS = "study stops"
    NOT_A_STUDY = "not a study"
    LEARNED = "learned"
    REFRESHED = "refreshed"
    KNOWN_WELL = "known well"
    BOOK_BLANK = "book blank"
    GRANTED = "granted"
    NEARLY_GONE = "nearly gone"
    AMNESIA = "amnesia"
    BRAIN_EATEN = "brain eaten"
    # Gear
    WEAR_PROMPT = "wear prompt"
    WEARING = "wearing"
    DRESSED = "dressed"
    TOOK_OFF = "took off"
    TOOK_OFF_KIND = "took off kind"
    ENCHANTED = "enchanted"
    PIECE_DESTROYED = "piece destroyed"
    PIECE_CHANGED = "piece changed"  # In a way that only the inventory shows.
    PIECE_SLIPPED = "piece slipped"
    STOLEN = "stolen"
    DROPPED = "dropped"
    EMPTY_HANDED = "empty handed"
    PACK_LINE = "pack line"


PROMPTS = frozenset({Sign.OTHER_PROMPT, Sign.CAST_PROMPT, Sign.READ_PROMPT, Sign.WEAR_PROMPT})


class Amnesia(StrEnum):
    """What it can take (spell.c, losespells)."""

    NOTHING = "nothing"
    LAST_SPELL = "last spell"  # It leaves the list.
    ANY_SPELL = "any spell"  # Each is forgotten or untouched.
    SOME_TURNS = "some turns"  # From every spell.


class Said(NamedTuple):
    sign: Sign
    subject: str  # The part of the message that its pattern picks out, such as a spell's name.
    text: str


class GameSigns(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    like: str | None = None  # The game from which it takes whatever it does not give.
    welcome: str = ""  # The name in "welcome to ...!".
    version: str = ""  # Tells it from other games with the same welcome.
    usual: bool = False  # It is assumed when only that welcome has been seen.
    amnesia: Amnesia = Amnesia.NOTHING
    rereading_adds: bool = False  # A book adds to a spell's memory, where others set it.
    fixed_costs: bool = True  # A cast's fall in Pw tells the spell's level, and whether it worked.
    ac_tells_piece: bool = True  # The change in AC depends on nothing but the piece that was put on.
    messages: dict[Sign, tuple[str, ...]] = {}  # Beside those that all games share.
    unseen: tuple[str, ...] = ()  # Sentences for the player.


class _File(msgspec.Struct, frozen=True):
    messages: dict[Sign, tuple[str, ...]]
    effects: dict[str, str]  # The message by which a spell shows that it worked.
    games: dict[str, dict[str, Any]]


_NO_SIGNS = ("Only its status lines and menus are followed, as its messages are not known.",)
_BETWEEN_MESSAGES = re.compile(r"(?<=[.!?\])])  +(?! |[yn]$)")


@cache
def _file() -> _File:
    return msgspec.json.decode((RESOURCES / "play-signs.json").read_bytes(), type=_File)


def _own_and_inherited(game: str) -> dict[str, Any]:
    own = _file().games[game]
    inherited = _own_and_inherited(own["like"]) if "like" in own else {}
    return inherited | own | {"messages": inherited.get("messages", {}) | own.get("messages", {})}


@cache
def signs_of(game: str | None) -> GameSigns:
    if game is None or game not in _file().games:
        return GameSigns(unseen=_NO_SIGNS if game else ())
    return msgspec.convert(_own_and_inherited(game), GameSigns)


def games_welcoming(name: str) -> list[str]:
    """The games whose welcome has this name, the usual one first."""
    games = [game for game in game_titles() if re.fullmatch(signs_of(game).welcome, name, re.IGNORECASE)]
    return sorted(games, key=lambda game: not signs_of(game).usual)


def game_of_version(line: str) -> str | None:
    return next((g for g in game_titles() if signs_of(g).version and re.search(signs_of(g).version, line)), None)


@cache
def _matcher(game: str | None) -> tuple[re.Pattern[str], list[tuple[Sign, str]]]:
    """One pattern for all of a game's messages, with a named group for each. An effect's subject is its spell."""
    rows = [
        (sign, pattern, "")
        for messages in (_file().messages, signs_of(game).messages)
        for sign, patterns in messages.items()
        for pattern in patterns
    ]
    rows += [(Sign.EFFECT, pattern, spell) for spell, pattern in _file().effects.items()]
    whole = "|".join(f"(?P<m{index}>{pattern})" for index, (_, pattern, _) in enumerate(rows))
    return re.compile(whole), [(sign, subject) for sign, _, subject in rows]


@lru_cache(maxsize=1024)
def signs_in(game: str | None, line: str) -> tuple[Said, ...]:
    """A sign counts only at the start of a message, so that an engraving or an item's name cannot pass for one."""
    pattern, meanings = _matcher(game)
    found = []
    for message in _BETWEEN_MESSAGES.split(line.strip()):
        text = " ".join(message.split())
        if (match := pattern.match(text)) and match.lastgroup:
            sign, subject = meanings[int(match.lastgroup[1:])]
            parts = [part for part in match.groups() if part is not None]
            found.append(Said(sign, parts[1] if len(parts) > 1 else subject, text))
    return tuple(found)
