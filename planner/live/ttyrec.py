"""Reading finished recordings: plain, gz, bz2 or xz, a frame at a time."""

import bz2
import gzip
import lzma
import math
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path

from planner.catalog.errors import InputError
from planner.live.frames import HEADER, DamageError, Frame, FrameSplitter, begins_like_a_ttyrec

MAX_UNPACKED_BYTES = 256 * 2**20  # For each file.
_PIECE = 16 * 1024  # Small, since damage to a packed file costs the piece that it falls in.
_READ_ERRORS = (OSError, EOFError, zlib.error, lzma.LZMAError)
_UNPACKERS: dict[bytes, Callable[[Path], BufferedIOBase]] = {
    rb"\x1f\x8b\x08[\x00-\x1f]": gzip.GzipFile,
    rb"BZh[1-9](1AY&SY|\x17rE8P\x90)": bz2.BZ2File,
    rb"\xfd7zXZ\x00": lzma.LZMAFile,
}


def _unpacker(path: Path) -> Callable[[Path], BufferedIOBase] | None:
    with path.open("rb") as file:
        start = file.read(HEADER.size)
    return next((unpacker for mark, unpacker in _UNPACKERS.items() if re.match(mark, start)), None)


def is_packed(path: Path) -> bool:
    return _unpacker(path) is not None


@contextmanager
def _unpacked(path: Path) -> Iterator[BufferedIOBase]:
    unpacker = _unpacker(path)
    with unpacker(path) if unpacker else path.open("rb") as file:
        yield file


def is_recording(path: Path) -> bool:
    """Whether a file that was opened or dropped should be replayed, judged by its first bytes."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return is_packed(path) or begins_like_a_ttyrec(file.read(HEADER.size))
    except OSError:
        return False


def start_time(path: Path) -> float:
    """When its first frame was written, or infinity if that cannot be read."""
    if not is_recording(path):
        return math.inf
    try:
        with _unpacked(path) as file:
            start = file.read(HEADER.size)
    except _READ_ERRORS:
        return math.inf
    return float(HEADER.unpack(start)[0]) if begins_like_a_ttyrec(start) else math.inf


def _check_size(path: Path, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"{path.name} holds more than {MAX_UNPACKED_BYTES // 2**20} MB, the limit for a recording.")


def _growing_size(path: Path) -> Iterator[int]:
    """Only unpacking tells a packed file's true size. It takes a small part of the time that replaying does."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path.name or path} is not a file.")
        if not is_packed(path):
            yield path.stat().st_size
            return
    except OSError as error:
        raise InputError(f"Could not read {path}: {error.strerror}.") from None
    size = 0
    try:
        with _unpacked(path) as file:
            while piece := file.read1(4 * _PIECE):
                size += len(piece)
                yield size
    except _READ_ERRORS:
        yield size  # The damage is reported when the frames reach it.


class Recording:
    """The frames of one or more files, in the order given. Iterate over it once.

    It raises InputError if a file is missing or too large, before the first frame, or if no file had any output.
    Other trouble ends only that file, and is told in `problems`.
    """

    def __init__(self, paths: Iterable[Path]) -> None:
        self.paths = tuple(paths)
        self.problems: list[str] = []
        self._total_bytes: int | None = None
        self._bytes_read = 0

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return min(1.0, self._bytes_read / self._total_bytes) if self._total_bytes else 0.0

    def measure(self) -> Iterator[None]:
        """Checks the files' sizes in short steps. A window runs this first, so that it never waits long for a frame."""
        total = 0
        for path in self.paths:
            size = 0
            for size in _growing_size(path):
                _check_size(path, size)
                yield None
            total += size
        self._total_bytes = total

    def __iter__(self) -> Iterator[Frame]:
        if self._total_bytes is None:
            for _ in self.measure():
                pass
        any_output = gap = False
        for path in self.paths:
            problems_before = len(self.problems)
            for frame in self._frames_of(path):
                any_output = any_output or bool(frame.data)
                yield frame._replace(after_gap=True) if gap else frame
                gap = False
            gap = gap or len(self.problems) > problems_before
        self._bytes_read = self._total_bytes or 0
        if not any_output:
            raise InputError(" ".join(self.problems) or "The recording is empty.")

    def _frames_of(self, path: Path) -> Iterator[Frame]:
        splitter, count = FrameSplitter(), 0
        trouble = None
        try:
            with _unpacked(path) as file:
                piece = file.read(HEADER.size)
                if piece and not begins_like_a_ttyrec(piece):
                    self.problems.append(f"{path.name} is not a ttyrec recording.")
                    return
                while piece:
                    self._bytes_read += len(piece)
                    splitter.add(piece)
                    while frame := splitter.next_frame():
                        count += 1
                        yield frame
                    piece = file.read1(_PIECE)
        except DamageError as damage:
            self.problems.append(f"{path.name} is damaged: {damage}. {_how_much(count)}")
            return
        except EOFError:
            trouble = "is cut short"
        except _READ_ERRORS as error:
            trouble = f"is damaged: {getattr(error, 'strerror', None) or 'it cannot be unpacked'}"
        if last := splitter.cut_frame():
            count += 1
            yield last
        if trouble or splitter.bytes_waiting:
            self.problems.append(f"{path.name} {trouble or 'is cut short'}. {_how_much(count)}")


def _how_much(frames: int) -> str:
    if frames < 2:
        return "Only its first frame was read." if frames else "None of it could be read."
    return f"Its first {frames:,} frames were read."
