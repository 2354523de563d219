"""Passing text between the player's console and the game's, on Windows."""

# ruff: noqa: E402
import sys

assert sys.platform == "win32"  # This tells mypy to skip the file on other systems.

import codecs
import ctypes
import msvcrt
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes import wintypes

from winpty import PTY, Backend, WinptyError

from planner.live.environment import players_environment

_KEYBOARD, _SCREEN = 0, 1
# Keys come as escape codes, with no line editing or echo, and Ctrl+C is a key like any other.
_VIRTUAL_TERMINAL_INPUT, _COOKED_INPUT = 0x200, 0x1 | 0x2 | 0x4
# Escape codes are obeyed, and a line feed does not return the carriage.
_VIRTUAL_TERMINAL_OUTPUT = 0x1 | 0x4 | 0x8
# The game's console asks the player's for keys and changes of focus in Windows' own codes, which a shell cannot read.
_USUAL_KEYS = b"\x1b[?9001l\x1b[?1004l"
_PIECE = 4096
_SECONDS_BETWEEN_LOOKS = 0.1  # Windows has no signal for a change of size.
_SECONDS_OF_QUIET = 0.3  # The console's last output comes a little after the game ends.

_kernel = ctypes.WinDLL("kernel32")


def _handle(stream: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream))


@contextmanager
def _console_mode(stream: int, add: int, remove: int = 0) -> Iterator[bool]:
    """Gives whether the stream is a console."""
    usual = wintypes.DWORD()
    is_console = bool(_kernel.GetConsoleMode(_handle(stream), ctypes.byref(usual)))
    if is_console:
        _kernel.SetConsoleMode(_handle(stream), (usual.value | add) & ~remove)
    try:
        yield is_console
    finally:
        if is_console:
            _kernel.SetConsoleMode(_handle(stream), usual.value)


def _size() -> tuple[int, int]:
    try:
        columns, rows = os.get_terminal_size(_SCREEN)
    except OSError:
        return 80, 24
    return columns, rows


def _console_keys() -> Iterator[str]:
    """Python's own reading would take Ctrl+Z for the end of input."""
    buffer, count = ctypes.create_string_buffer(2 * _PIECE), wintypes.DWORD()
    decoder = codecs.getincrementaldecoder("utf-16-le")("replace")
    while _kernel.ReadConsoleW(_handle(_KEYBOARD), buffer, _PIECE, ctypes.byref(count), None):
        yield decoder.decode(buffer.raw[: 2 * count.value])


def _piped_keys() -> Iterator[str]:
    yield from codecs.iterdecode(iter(lambda: os.read(_KEYBOARD, _PIECE), b""), "utf-8", "replace")


def _show(output: bytes) -> None:
    """A game whose output is no longer read would hang, so a screen that has gone does not stop the reading."""
    if sys.stdout is not None:
        with suppress(OSError):
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()


class _Relay:
    """A console cannot be waited on together with a pipe, so each direction has a thread."""

    def __init__(self, game: PTY, record: Callable[[bytes], None]) -> None:
        self._game, self._record = game, record
        self._showing = threading.Lock()
        self._last_output = time.monotonic()

    def pass_keys(self, keys: Iterator[str]) -> None:
        with suppress(WinptyError, OSError):
            for text in keys:
                self._game.write(text)

    def pass_output(self) -> None:
        with suppress(WinptyError, OSError):  # The end of the output is an error too.
            while True:
                output = self._game.read(blocking=True).encode(errors="replace")
                if not output:
                    time.sleep(0.001)
                    continue
                with self._showing:
                    _show(output)
                    self._record(output)
                    self._last_output = time.monotonic()

    def wait(self, size: tuple[int, int]) -> int:
        while self._game.isalive():
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            if size != (size := _size()):
                with suppress(WinptyError):
                    self._game.set_size(*size)
        self._last_output = time.monotonic()
        while self._showing.locked() or time.monotonic() - self._last_output < _SECONDS_OF_QUIET:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        self._showing.acquire()  # For good, so that nothing is written once the console is given back.
        with suppress(WinptyError):
            self._game.cancel_io()
        status = self._game.get_exitstatus()
        return 1 if status is None else ctypes.c_int32(status).value


def start_on_a_console(program: str, arguments: Sequence[str], size: tuple[int, int]) -> PTY:
    def start(backend: int, name: str) -> PTY:
        console = PTY(*size, backend=backend)
        console.spawn(name, cmdline=f" {subprocess.list2cmdline(arguments)}" if arguments else None)
        return console

    # pywinpty has given ConPTY the path as it stands, which splits "Program Files". A release may add its own quotes.
    for name in dict.fromkeys([subprocess.list2cmdline([program]), program]):
        with suppress(WinptyError):
            return start(Backend.ConPTY, name)
    return start(Backend.WinPTY, program)  # Under Wine, ConPTY does not work.


def _leave_own_libraries() -> None:
    """The game inherits these, and must not load the self-contained build's libraries."""
    _kernel.SetDllDirectoryW(None)
    variables = players_environment()
    for name in os.environ.keys() - variables.keys():
        del os.environ[name]
    os.environ.update(variables)


def run_game(program: str, command: Sequence[str], record: Callable[[bytes], None]) -> int:
    size = _size()
    if getattr(sys, "frozen", False):
        _leave_own_libraries()
    with (
        _console_mode(_KEYBOARD, _VIRTUAL_TERMINAL_INPUT, _COOKED_INPUT) as has_console,
        _console_mode(_SCREEN, _VIRTUAL_TERMINAL_OUTPUT) as has_screen,
    ):
        try:
            game = start_on_a_console(program, command[1:], size)
        except WinptyError as error:
            raise OSError(str(error)) from None
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: game.write("\x03"))
        relay = _Relay(game, record)
        keys = _console_keys() if has_console else _piped_keys()
        threading.Thread(target=relay.pass_keys, args=[keys], daemon=True).start()
        threading.Thread(target=relay.pass_output, daemon=True).start()
        status = relay.wait(size)
        if has_screen:
            _show(_USUAL_KEYS)
        return status
