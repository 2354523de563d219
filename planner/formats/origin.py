"""A plan's file, and how to tell that something else has changed it."""

import zlib
from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    path: Path
    digest: str  # Of the file as it was when last read or written here.


def digest(data: bytes) -> str:
    return f"{len(data)}-{zlib.crc32(data):08x}"
