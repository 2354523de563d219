"""The ttyrec format: each frame is its seconds, microseconds and length, then that many bytes of output.

`play` loads this module, so it imports next to nothing.
"""

import struct
from typing import NamedTuple

HEADER = struct.Struct("<III")
MAX_FRAME_BYTES = 16 * 2**20
_MOST_EMPTY_FRAMES = 1000  # In a row. More are the zeros that a crash leaves at the end of a file.


class Frame(NamedTuple):
    time: float  # In seconds since 1970.
    data: bytes
    after_gap: bool = False  # Output was lost just before this frame, so anything may have happened.


class DamageError(Exception):
    """What follows is not a frame. The message gives the cause, as the end of a sentence."""


def packed(data: bytes, time: float) -> bytes:
    return HEADER.pack(int(time) % 2**32, int(time % 1 * 1_000_000), len(data)) + data


def begins_like_a_ttyrec(start: bytes) -> bool:
    """Text never does: its bytes make far more than a second's worth of microseconds, but for UTF-32's."""
    if start.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return False
    return len(start) >= HEADER.size and HEADER.unpack_from(start)[1] <= 1_000_000


class FrameSplitter:
    """Finds the frames in bytes that arrive in pieces of any size."""

    def __init__(self) -> None:
        self._waiting = bytearray()
        self._empty_in_a_row = 0

    @property
    def bytes_waiting(self) -> int:
        return len(self._waiting)

    def add(self, data: bytes) -> None:
        self._waiting += data

    def next_frame(self) -> Frame | None:
        """None until the whole of the next frame has arrived."""
        if len(self._waiting) < HEADER.size:
            return None
        seconds, microseconds, length = HEADER.unpack_from(self._waiting)
        if length > MAX_FRAME_BYTES:
            raise DamageError(f"a frame claims {length:,} bytes, and the limit is {MAX_FRAME_BYTES // 2**20} MB")
        end = HEADER.size + length
        if len(self._waiting) < end:
            return None
        self._empty_in_a_row = 0 if length else self._empty_in_a_row + 1
        if self._empty_in_a_row > _MOST_EMPTY_FRAMES:
            raise DamageError("only empty frames follow")
        frame = Frame(seconds + microseconds / 1_000_000, bytes(self._waiting[HEADER.size : end]))
        del self._waiting[:end]
        return frame

    def cut_frame(self) -> Frame | None:
        """As much as there is of a last frame that never ended."""
        if len(self._waiting) <= HEADER.size:
            return None
        seconds, microseconds, _ = HEADER.unpack_from(self._waiting)
        return Frame(seconds + microseconds / 1_000_000, bytes(self._waiting[HEADER.size :]))
