"""How far a source has been read, as a value that can be saved."""

import os
from enum import Enum
from pathlib import Path

import msgspec

from planner.catalog.errors import InputError


class LogFormat(Enum):
    TTYREC = "ttyrec"
    RAW = "raw"


class PaneAddress(msgspec.Struct, frozen=True):
    server: int  # The process id, since a new server uses the same pane ids again.
    id: str  # As "%3".
    socket: str


class Position(msgspec.Struct, frozen=True):
    path: bytes  # Not every file's name is text.
    offset: int = 0
    checksum: int = 0  # Of the file's start, and of what lies just before the offset.
    format: LogFormat | None = None  # Unknown until the file has some output.
    after_gap: bool = False
    pane: PaneAddress | None = None

    @property
    def file(self) -> Path:
        return Path(os.fsdecode(self.path))

    def as_text(self) -> str:
        return msgspec.json.encode(self).decode()


def read_position(text: str) -> Position:
    try:
        position = msgspec.json.decode(text, type=Position)
        if position.offset >= 0 and position.path and b"\0" not in position.path:
            return position
    except ValueError:
        pass
    raise InputError("The saved place in the game's log cannot be read. Choose the game to follow again.")
