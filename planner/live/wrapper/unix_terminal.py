"""The player's own terminal: its modes and its size."""

# ruff: noqa: E402
import sys

assert sys.platform != "win32"  # This tells mypy to skip the file on other systems.

import fcntl
import os
import signal
import struct
import termios
from contextlib import suppress
from typing import Any

KEYBOARD, SCREEN = 0, 1
_USUAL_SIZE = struct.pack("HHHH", 24, 80, 0, 0)


def _raw(modes: list[Any]) -> list[Any]:
    """Every key and every byte of output passes unchanged. Before Python 3.12, tty.setraw leaves some conversions."""
    _, output, control, local, *speeds, keys = modes
    keys = list(keys)
    keys[termios.VMIN], keys[termios.VTIME] = 1, 0
    local &= ~(termios.ECHO | termios.ECHONL | termios.ICANON | termios.IEXTEN | termios.ISIG)
    return [0, output & ~termios.OPOST, control, local, *speeds, keys]


class PlayersTerminal:
    def __init__(self) -> None:
        self.usual_modes: list[Any] | None = None  # None if standard input is no terminal.
        with suppress(termios.error):
            termios.tcdrain(KEYBOARD)  # In the background this waits for `fg`, and so for the shell to let go.
            self.usual_modes = termios.tcgetattr(KEYBOARD)

    def take(self) -> None:
        if self.usual_modes:
            with suppress(termios.error):
                termios.tcsetattr(KEYBOARD, termios.TCSANOW, _raw(self.usual_modes))

    def give_back(self) -> None:
        """Does nothing if the shell has set modes of its own since, as it does when `play` is killed."""
        if self.usual_modes:
            # Otherwise doing this from the background would stop the process.
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
            with suppress(termios.error):
                if termios.tcgetattr(KEYBOARD)[:2] == _raw(self.usual_modes)[:2]:
                    termios.tcsetattr(KEYBOARD, termios.TCSANOW, self.usual_modes)
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)

    def copy_size_to(self, terminal: int) -> None:
        ours = next(filter(os.isatty, (0, 1, 2)), None)
        with suppress(OSError):
            size = _USUAL_SIZE if ours is None else fcntl.ioctl(ours, termios.TIOCGWINSZ, _USUAL_SIZE)
            fcntl.ioctl(terminal, termios.TIOCSWINSZ, size)
