"""Bytes to text, however the file was saved."""

import codecs
from pathlib import Path

from planner.catalog.errors import InputError

MAX_BYTES = 8 * 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CP437_WALLS = frozenset(b"\xb3\xc4\xcd\xba\xda\xd9")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"This is larger than the limit of {MAX_BYTES // 1024 // 1024} MB.")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path.name or path}: {error.strerror or error}.") from None
    check_size(len(data))
    return data


def encoding_of(start: bytes) -> str | None:
    """The encoding that a file's first bytes give away."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    sample = start[:2000]
    if len(sample) > 3 and sample.count(0) > len(sample) // 3:
        return "utf-16-be" if sample[::2].count(0) > sample[1::2].count(0) else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    if encoding := encoding_of(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        high = [byte for byte in data[:200_000] if byte > 127]
        has_walls = sum(byte in _CP437_WALLS for byte in high) > max(len(high) // 4, 3)
        return data.decode("cp437" if has_walls else "cp1252", errors="replace")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))
