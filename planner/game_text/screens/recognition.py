"""Which game a text names, and which games its wording suits. The patterns are in resources/game-text.json.

What a text shows of its game is a set of signs: "game NerfHack", "version 3.6.7", "habit status-bars". Plans keep
them, so a habit's name must not change.
"""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import msgspec

from planner.catalog.catalog import game_titles
from planner.catalog.resources import RESOURCES
from planner.game_text.screens.menus import endings

_MOST_NAMES = 20
_NAME = r"(?P<name>(?:[\w'+-]{2,30} ){0,2}?[\w'+-]{0,30}?[a-z][\w'+]{0,30}?(?:--| \d(?![.\d]))?)"
_VERSION = r"v?(?P<version>\d{1,4}(?:\.\d{1,3}){1,3})"
_SYSTEM = r"(?:(?:unix|windows\w*|mac\w*|pc|linux|android|ios|vms|msdos) )?"
# The places where a game says its own name. A server's menu of games, and a banner's credits, are none of them.
_BANNERS = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        rf", welcome (?:back )?to {_NAME}(?: {_VERSION})?!(?P<greets>\s+you are an? (?:lawful|neutral|chaotic))?",
        rf"^(?:this is )?{_SYSTEM}{_NAME} version {_VERSION}",
        rf"^(?P<greets>game: ){_NAME}(?:[ -]{_VERSION}|$)",
        rf"^(?P<greets>playing ){_NAME} {_VERSION}",
        rf"^{_NAME}[ -]{_VERSION}[\w.-]*(?::| \(|$)",
        rf"^{_NAME},? copyright ",
        rf"^{_NAME}\na nethack ?4? variant",
        r"this is (?P<name>superlots[ao]addedstuffhack)",
    )
]
_MAY_NAME = re.compile(r"hack|slash|welcome|^game:|^playing |you are an? ", re.IGNORECASE)
_LONE_VERSION = re.compile(rf"^version {_VERSION}", re.IGNORECASE | re.MULTILINE)
_LIKE_A_GAME = re.compile(r"hack|slash", re.IGNORECASE)


class _Game(msgspec.Struct, frozen=True):
    """A name that a game goes by. With no `games`, or only ones that the planner lacks, `stand_in` is used."""

    name: str
    spellings: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    versions: dict[str, str] = {}  # The game of each version that begins so.
    stand_in: str | None = None
    is_inherited: bool = False  # Variants print this name too, so any other outranks it.


class _Habit(msgspec.Struct, frozen=True):
    name: str
    pattern: str
    games: tuple[str, ...]  # Ids, or names of families.
    weight: float  # What it counts against every other game.


class RenamedItem(msgspec.Struct, frozen=True):
    item: str
    appearance: str


class _Data(msgspec.Struct, frozen=True):
    base_games: tuple[str, ...]
    names: tuple[_Game, ...]
    families: dict[str, tuple[str, ...]]
    habits: tuple[_Habit, ...]
    renamed_by_look: dict[str, RenamedItem]


class Banner(NamedTuple):
    """What a text says that it is from."""

    name: str
    version: str | None
    games: tuple[str, ...]  # Those of the planner's that go by this name and version; none if it lacks the game.
    stand_in: str | None  # The nearest relative of a game that the planner lacks, where that is known.


@cache
def _data() -> _Data:
    return msgspec.json.decode((RESOURCES / "game-text.json").read_bytes(), type=_Data)


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@cache
def _games_by_spelling() -> dict[str, _Game]:
    return {_squeezed(spelling): game for game in _data().names for spelling in (game.name, *game.spellings)}


@cache
def _habit_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(habit.name, re.compile(habit.pattern, re.MULTILINE)) for habit in _data().habits]


def is_base_game(game: str) -> bool:
    return game in _data().base_games


def games_by_preference() -> list[str]:
    return list(dict.fromkeys([*_data().base_games, *game_titles()]))


def renamed_by_look(name: str) -> RenamedItem | None:
    """In dNetHack, the helm that looks like a band has another name, which gives the look away."""
    return _data().renamed_by_look.get(name)


def signs_in(wording: str) -> set[str]:
    lower = wording.lower()
    signs = {f"habit {name}" for name, pattern in _habit_patterns() if pattern.search(lower)}
    lines = "\n".join(line for line in wording.split("\n") if _MAY_NAME.search(line))
    named: dict[str, None] = {}
    for match in (match for pattern in _BANNERS for match in pattern.finditer(lines)):
        if name := _game_named(match):
            named[f"game {name}"] = None
            if number := match.groupdict().get("version"):
                named[f"version {number} of {name}"] = None
    if version := _LONE_VERSION.search(wording):
        named[f"version {version['version']}"] = None
    return signs | set(list(named)[:_MOST_NAMES])


def _game_named(match: re.Match[str]) -> str | None:
    name, found = match["name"], match.groupdict()
    for ending in endings(name):  # A system's name, or "based on", may come first.
        if known := _games_by_spelling().get(_squeezed(ending)):
            return known.name
    # The Oracle and shopkeepers welcome you too, but do not go on to say who you are.
    is_certain = found.get("greets") and (found.get("version") or "welcome" in match[0].lower())
    could_be_game = _LIKE_A_GAME.search(name) and "'s " not in name and not name.lower().endswith("version")
    return name if is_certain or could_be_game else None


def banner_in(signs: Collection[str]) -> Banner | None:
    names = sorted(sign.removeprefix("game ") for sign in signs if sign.startswith("game "))
    if not names:
        return None
    by_spelling = _games_by_spelling()
    games = [by_spelling.get(_squeezed(name)) or _Game(name) for name in names]
    game = min(games, key=lambda game: (game.is_inherited, _squeezed(game.name) not in by_spelling))
    versions = [
        sign.removeprefix("version ").partition(" of ") for sign in sorted(signs) if sign.startswith("version ")
    ]
    version = max((v for v in versions if v[2] in (game.name, "")), key=lambda v: bool(v[2]), default=(None,))[0]
    by_version = [id_ for start, id_ in game.versions.items() if version and f"{version}.".startswith(f"{start}.")]
    ids = tuple(id_ for id_ in by_version[:1] or game.games if id_ in game_titles())
    return Banner(game.name, version, ids, None if ids else game.stand_in)


def wording_misfits(signs: Collection[str]) -> dict[str, float]:
    data = _data()
    misfits = dict.fromkeys(games_by_preference(), 0.0)
    for habit in data.habits:
        if f"habit {habit.name}" in signs:
            usual = {game for name in habit.games for game in data.families.get(name, (name,))}
            for game in misfits.keys() - usual:
                misfits[game] += habit.weight
    return misfits
