"""A real pseudo-terminal, with the test in the player's seat."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

PLAY = [sys.executable, "-m", "planner", "play"]
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 30  # Seconds. Only a failing test waits this long.


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result


class Terminal:
    def __init__(self, command, rows=24, columns=80, before_start=lambda: None, **options):
        self.master, self.slave = os.openpty()
        self.resize(rows, columns)
        self.first_modes = self.modes()
        self.shown, self._searched = b"", 0

        def take_terminal():
            fcntl.ioctl(self.slave, termios.TIOCSCTTY, 0)
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP):
                signal.signal(number, signal.SIG_DFL)  # The tests may be running in the background.
            before_start()

        options = {"stdin": self.slave, "stdout": self.slave, "stderr": self.slave, "cwd": ROOT, **options}
        self.process = subprocess.Popen(command, start_new_session=True, preexec_fn=take_terminal, **options)
        os.set_blocking(self.master, False)

    def modes(self):
        return termios.tcgetattr(self.master)

    def resize(self, rows, columns):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def _read(self):
        with suppress(OSError):
            while output := os.read(self.master, 65536):
                self.shown += output

    def type(self, keys):
        while keys:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE)
            assert readable or writable, "The terminal is stuck."
            self._read()
            with suppress(BlockingIOError):
                keys = keys[os.write(self.master, keys[:4096]) :]

    def expect(self, text):
        """Waits for text that comes after the last that was expected."""
        while (found := self.shown.find(text, self._searched)) < 0:
            assert select.select([self.master], [], [], PATIENCE)[0], f"No {text} in {self.shown[-500:]}"
            self._read()
        self._searched = found + len(text)

    def status(self):
        wait_until(lambda: self._read() or self.process.poll() is not None)
        self._read()
        return self.process.returncode

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
            self.master = None

    def close(self):
        self.hang_up()
        self.process.kill()
        self.process.wait()
