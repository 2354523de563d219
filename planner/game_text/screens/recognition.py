"""Which games a text's banner names, and which its wording suits."""

import re
from functools import cache

import msgspec

from planner.catalog.catalog import game_titles
from planner.catalog.resources import RESOURCES


class _Sign(msgspec.Struct, frozen=True):
    pattern: str
    games: tuple[str, ...]  # Ids, or names of families.
    weight: float = 0  # What it counts against every other game.


class _Signs(msgspec.Struct, frozen=True):
    base_games: tuple[str, ...]
    banners: tuple[_Sign, ...]
    families: dict[str, tuple[str, ...]]
    habits: tuple[_Sign, ...]


@cache
def _signs() -> _Signs:
    return msgspec.json.decode((RESOURCES / "game-text.json").read_bytes(), type=_Signs)


def is_base_game(game: str) -> bool:
    return game in _signs().base_games


def games_by_preference() -> list[str]:
    return list(dict.fromkeys([*_signs().base_games, *game_titles()]))


def games_named(wording: str) -> tuple[str, ...]:
    """By a version line or a welcome. A later banner in the data wins, as "dNetHack" stands within "notdNetHack"."""
    found = [banner.games for banner in _signs().banners if re.search(banner.pattern, wording)]
    return min(reversed(found), key=len, default=())


def wording_misfits(wording: str) -> dict[str, float]:
    signs = _signs()
    misfits = dict.fromkeys(games_by_preference(), 0.0)
    for habit in signs.habits:
        if re.search(habit.pattern, wording):
            usual = {game for name in habit.games for game in signs.families.get(name, (name,))}
            for game in misfits.keys() - usual:
                misfits[game] += habit.weight
    return misfits
