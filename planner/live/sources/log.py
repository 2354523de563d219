"""Following a growing file: a ttyrec, or a raw log as PuTTY and `script -f` write."""

import codecs
import os
import stat
import time
import zlib
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.live.frames import HEADER, DamageError, Frame, FrameSplitter, begins_like_a_ttyrec
from planner.live.sources import headers
from planner.live.sources.position import LogFormat, Position
from planner.live.ttyrec import is_packed

USUAL_PIECE = 16 * 1024
_CHECKED_BYTES = 1024


def _checksum(file: BinaryIO, offset: int) -> int:
    file.seek(0)
    start = file.read(min(offset, _CHECKED_BYTES))
    file.seek(offset - len(start))
    return zlib.crc32(start + file.read(len(start)))


def _format_of(start: bytes) -> LogFormat:
    # A terminal's padding after its first escape code can look like an empty frame.
    is_padding = start.startswith(b"\x1b[") and not any(start[8:])
    return LogFormat.TTYREC if begins_like_a_ttyrec(start) and not is_padding else LogFormat.RAW


class LogSource:
    """The file is open only during a poll, so that its writer can always replace or delete it."""

    def __init__(self, position: Position) -> None:
        self.position = position  # Just after the last frame that `poll` gave.
        self.is_behind = False  # More is waiting, so poll again soon.
        self.has_ended = False  # No more can come. A plain log never ends, as it may always be written again.
        self._path = position.file
        self._notices: list[str] = []
        self._last_seen: tuple[int, ...] | None = None
        self._last_error: int | None = None

    @property
    def name(self) -> str:
        return self._path.name

    def take_notices(self) -> list[str]:
        """What the player should be told, each thing once."""
        notices, self._notices = self._notices, []
        return notices

    def stop(self) -> None:
        """For when the player stops following. Do not call it to pause or to quit."""

    def poll(self, most_bytes: int = USUAL_PIECE) -> list[Frame]:
        """New output: about `most_bytes` at most, or one larger frame. While the game is idle this is one `stat`."""
        try:
            status = self._path.stat()
            seen = (status.st_ino, status.st_size, status.st_mtime_ns)
            if (seen == self._last_seen and not self.is_behind) or not stat.S_ISREG(status.st_mode):
                return []
            with self._path.open("rb") as file:
                frames = self._read(file, status.st_size, max(most_bytes, HEADER.size))
        except OSError as error:
            if error.errno != self._last_error:
                self._notices.append(f"Cannot read {self.name}: {error.strerror}. Following goes on when it is back.")
            self._last_error, self._last_seen, self.is_behind = error.errno, None, False
            return []
        self._last_error, self._last_seen = None, seen
        return frames

    def _read(self, file: BinaryIO, size: int, most_bytes: int) -> list[Frame]:
        self.is_behind = False
        if size < self.position.offset or _checksum(file, self.position.offset) != self.position.checksum:
            self._notices.append(f"{self.name} was cut short or replaced, so it is being read from its start.")
            self.position = Position(self.position.path, after_gap=True, pane=self.position.pane)
        if self.position.format is None:
            if size < HEADER.size:
                return []
            file.seek(0)
            self.position = replace(self.position, format=_format_of(file.read(HEADER.size)))
        file.seek(self.position.offset)
        gap_before, gap_after = self.position.after_gap, False
        frames: list[Frame] = []
        try:
            read_frames = self._read_ttyrec if self.position.format is LogFormat.TTYREC else self._read_raw
            offset = self.position.offset + read_frames(file, most_bytes, frames)
            self.is_behind = self.position.offset < offset < size
        except DamageError as damage:
            self._notices.append(f"{self.name} is damaged: {damage}. Following goes on from its end.")
            offset, gap_after = size, True
        if frames and gap_before:
            frames[0], gap_before = frames[0]._replace(after_gap=True), False
        self.position = replace(
            self.position, offset=offset, checksum=_checksum(file, offset), after_gap=gap_before or gap_after
        )
        return frames

    def _read_ttyrec(self, file: BinaryIO, most_bytes: int, frames: list[Frame]) -> int:
        """Adds whole frames to `frames`, and returns how many of the file's bytes they took."""
        splitter, count = FrameSplitter(), 0
        while not frames and (piece := file.read(most_bytes)):
            splitter.add(piece)
            count += len(piece)
            while frame := splitter.next_frame():
                frames.append(frame)
        return count - splitter.bytes_waiting

    def _read_raw(self, file: BinaryIO, most_bytes: int, frames: list[Frame]) -> int:
        # Reading on to the end of the line keeps a header in one piece.
        piece = headers.up_to_unfinished_header(file.read(most_bytes) + file.readline(headers.LONGEST_LINE))
        output = piece if self.position.offset else piece.removeprefix(codecs.BOM_UTF8)
        if output := headers.without_headers(output):
            frames.append(Frame(time.time(), output))
        return len(piece)


def follow_log(path: Path) -> LogSource:
    """Follows a file from its start. Its content tells a ttyrec from a raw log."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path.name or path} is not a file.")
        if is_packed(path):
            raise InputError(f"{path.name} is packed, so it cannot be growing. Open it as a finished recording.")
        with path.open("rb") as file:
            start = file.read(HEADER.size)
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and not begins_like_a_ttyrec(start):
            raise InputError(f"{path.name} was saved as UTF-16 text. Choose the log that the terminal itself writes.")
    except OSError as error:
        raise InputError(f"Could not read {path}: {error.strerror}.") from None
    return LogSource(Position(os.fsencode(path.absolute())))
