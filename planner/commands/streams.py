"""The standard streams, any of which may be closed, full, or a pipe that nobody reads any more."""

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, cast

_UTF_8_CODE_PAGE = 65001


class StreamError(Exception):
    """Standard input or output cannot be used. The message says why."""


class ReaderGoneError(Exception):
    """The program that read the output has stopped, as `head` does. That is no fault."""


def write(output: str | bytes) -> None:
    """Write to standard output at once, as UTF-8."""
    if sys.stdout is None:
        raise StreamError("Cannot write the output: standard output is closed.")
    data = output.encode(errors="replace") if isinstance(output, str) else output
    try:
        while data:  # An unbuffered stream may take only a part.
            data = data[sys.stdout.buffer.write(data) or 0 :]
        sys.stdout.buffer.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, ConnectionError) or (error.errno == errno.EINVAL and sys.platform == "win32"):
            raise ReaderGoneError from None
        raise StreamError(f"Cannot write the output: {error.strerror or error}.") from None


def reader_expects_utf_8() -> bool:
    """Not in a pipe on Windows, where `more`, `findstr` and PowerShell go by the console's code page."""
    if sys.platform == "win32" and sys.stdout is not None:
        import ctypes

        with suppress(OSError):
            if stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode):
                return ctypes.windll.kernel32.GetConsoleOutputCP() in (0, _UTF_8_CODE_PAGE)  # 0: there is no console.
    return True


def note(text: str) -> None:
    """Write a line to standard error. If that cannot be done the line is dropped, and never joins the output."""
    if sys.stderr is not None:
        try:
            print(text, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Without this, Python tries the unwritten bytes again as it exits, complains, and changes the exit status."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


@contextmanager
def standard_input() -> Iterator[io.BufferedReader]:
    if sys.stdin is None:
        raise StreamError("Cannot read the input: standard input is closed.")
    try:
        yield cast(io.BufferedReader, sys.stdin.buffer)
    except OSError as error:
        raise StreamError(f"Cannot read the input: {error.strerror or error}.") from None


def text_of(file: str) -> str:
    """The text of a file, or for "-" of standard input."""
    from planner.formats import text

    if file != "-":
        return text.read_text(Path(file))
    with standard_input() as source:
        data = source.read(text.MAX_BYTES + 1)
    text.check_size(len(data))
    return text.decode(data)
