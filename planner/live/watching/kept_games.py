"""Each followed hero's plan, kept with what the follower knows and how far it has read."""

import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.formats.recovery_file import copy_from, write_copy
from planner.formats.saving import save_whole
from planner.formats.text import read_bytes
from planner.live.follower import Follower
from planner.live.sources.position import read_position
from planner.live.sources.resuming import resume
from planner.live.view import HeroView
from planner.live.watching.followed import FollowedGame
from planner.live.watching.journal import Journal
from planner.planning.present import hero_in_game
from planner.reports.wording import race_and_role

MOST_KEPT = 50
_SHORT_GAME = 500  # Turns. Such heroes make room first, so that a run of fresh starts cannot push a real one out.
_TURNS_TO_SAVE = 2
_KEY = re.compile(r"[0-9a-f]{12}")


class KeptHero(Struct, kw_only=True):
    """What a list of them needs."""

    key: str
    words: str  # For a menu.
    title: str | None = None  # As on the status line.
    turn: int = 1
    has_ended: bool = False
    played_at: float = 0
    position: str = ""  # Empty once following has stopped.


class _Reading(Struct):
    journal: Journal
    waiting: list[tuple[bytes, bool]]


class KeptGame(KeptHero, kw_only=True):
    copy: str  # The plan and its file, as in a recovery copy. It opens even if the rest is of another release.
    is_saved: bool = False  # That file has all of it.
    is_paused: bool = False
    follower: bytes = b""
    reading: bytes = b""

    def plan_and_origin(self) -> tuple[Plan, Origin | None]:
        return copy_from(self.copy)

    def game(self, *, with_source: bool) -> FollowedGame:
        follower = Follower.restored(self.follower)
        try:
            reading = msgspec.msgpack.decode(self.reading, type=_Reading)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise InputError("What was saved of the followed game is damaged, or is from another release.") from None
        if with_source and self.position:
            return FollowedGame(resume(self.position), follower, reading.journal, reading.waiting)
        return FollowedGame(None, follower, reading.journal)


def new_key() -> str:
    return os.urandom(6).hex()


def kept_game(key: str, game: FollowedGame, view: HeroView, plan: Plan, origin: Origin | None) -> KeptGame:
    hero = hero_in_game(plan)
    who = f"{view.name or 'A hero'}, XL {hero.level} {race_and_role(hero)}"
    return KeptGame(
        key=key,
        words=f"{who} ({hero.catalog.title}, {'game over on ' if view.has_ended else ''}turn {view.turn:,})",
        title=view.sheet.title,
        turn=view.turn,
        has_ended=view.has_ended,
        position=game.source.position.as_text() if game.source else "",
        copy=write_copy(plan, origin).decode(),
        follower=game.follower.saved(),
        reading=msgspec.msgpack.encode(_Reading(game.journal, list(game.waiting))),
    )


class KeptGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def file_of(self, key: str) -> Path:
        if not _KEY.fullmatch(key):
            raise InputError("That followed hero is no longer kept.")
        return self.folder / f"{key}.json"

    def write(self, kept: KeptGame) -> None:
        file = self.file_of(kept.key)
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            is_new = not file.exists()
        except OSError as error:
            raise InputError(f"Cannot make {self.folder}: {error.strerror}.") from None
        save_whole(file, msgspec.json.encode(kept))
        if is_new:
            others = [hero for hero in self.heroes() if hero.key != kept.key]
            for hero in sorted(others, key=lambda hero: hero.turn < _SHORT_GAME)[MOST_KEPT - 1 :]:
                with suppress(OSError):
                    self.file_of(hero.key).unlink()

    def read(self, key: str) -> KeptGame:
        try:
            return msgspec.json.decode(read_bytes(self.file_of(key)), type=KeptGame)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise InputError("What was kept of that followed hero is damaged.") from None

    def heroes(self) -> list[KeptHero]:
        """The last played first. A file that cannot be read is left alone."""
        found = []
        for file in self.folder.glob("*.json"):
            with suppress(InputError, msgspec.DecodeError, UnicodeDecodeError):
                hero = msgspec.json.decode(read_bytes(file), type=KeptHero)
                found += [hero] if self.file_of(hero.key) == file else []
        return sorted(found, key=lambda hero: -hero.played_at)

    def reading_from(self, path: bytes) -> KeptHero | None:
        """The hero who was last followed in this very log."""
        for hero in self.heroes():
            with suppress(InputError):
                if hero.position and read_position(hero.position).path == path:
                    return hero
        return None

    def continued_by(self, view: HeroView) -> KeptHero | None:
        """The hero whose saved game this is, if no turn of it has gone unseen."""
        first = next((event.turn for event in view.events if event.turn), view.turn)
        if first <= 1:
            return None
        fitting = (hero for hero in self.heroes() if hero.title == view.sheet.title and not hero.has_ended)
        return next((hero for hero in fitting if 0 <= first - hero.turn <= _TURNS_TO_SAVE), None)
