"""Starting the game on its own terminal, as a shell starts a job.

The system ignores Ctrl+Z for a process with no parent on the same terminal. So a small supervisor stands there in the
shell's place. It passes signals on to the game, and reports each time that the game stops or ends.
"""

# ruff: noqa: E402
import sys

assert sys.platform != "win32"  # This tells mypy to skip the file on other systems.

import errno
import fcntl
import os
import signal
import struct
import termios
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from planner.live.environment import players_environment
from planner.live.wrapper.unix_terminal import PlayersTerminal

_STATUS = struct.Struct("i")
_PASSED_ON = (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP, signal.SIGCONT)
_CANNOT_RUN = 126


class Job:
    """Make it with every signal blocked. The game is given the mask `usually_blocked`."""

    def __init__(
        self, program: str, command: Sequence[str], players: PlayersTerminal, usually_blocked: set[int]
    ) -> None:
        self._program, self._command = program, list(command)
        self._players, self._usually_blocked = players, usually_blocked
        self.terminal, games_end = os.openpty()
        if players.usual_modes:
            termios.tcsetattr(games_end, termios.TCSANOW, players.usual_modes)
        players.copy_size_to(games_end)
        self.reports, reporting_end = os.pipe()
        self._supervisor = os.fork()
        if self._supervisor == 0:
            try:
                os.close(self.terminal)
                os.close(self.reports)
                self._supervise(games_end, reporting_end)
            finally:
                os._exit(0)
        os.close(games_end)
        os.close(reporting_end)
        os.set_blocking(self.terminal, False)

    def send(self, number: int) -> None:
        with suppress(OSError):
            os.kill(self._supervisor, number)

    def next_status(self) -> int:
        """As os.waitpid gives it. Without its supervisor, the game has been hung up on."""
        report = os.read(self.reports, _STATUS.size)
        return int(_STATUS.unpack(report)[0] if report else signal.SIGHUP)

    def _supervise(self, terminal: int, reports: int) -> None:
        os.setsid()
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        game = os.fork()
        if game == 0:
            self._become_game(terminal)
        with suppress(OSError):
            os.setpgid(game, game)  # The game does so too. Whichever is first, no signal is lost.

        def pass_on(number: int, _: object = None) -> None:
            with suppress(OSError):
                os.killpg(game, number)

        def hang_up(*_: object) -> None:
            pass_on(signal.SIGHUP)
            pass_on(signal.SIGCONT)
            self._players.give_back()  # The wrapper cannot, if it was killed outright.

        for number in _PASSED_ON:
            signal.signal(number, pass_on)
        signal.signal(signal.SIGHUP, hang_up)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        while True:
            _, status = os.waitpid(game, os.WUNTRACED)
            with suppress(BrokenPipeError):
                os.write(reports, _STATUS.pack(status))
            if not os.WIFSTOPPED(status):
                return

    def _become_game(self, terminal: int) -> NoReturn:
        try:
            os.setpgid(0, 0)
            os.tcsetpgrp(terminal, os.getpid())
            # Input that is no terminal goes straight to the game, so that its bytes and its end arrive unchanged.
            for stream in (0, 1, 2) if self._players.usual_modes else (1, 2):
                os.dup2(terminal, stream)
            for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and the game would inherit that.
                signal.signal(number, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_SETMASK, self._usually_blocked)
            try:
                os.execve(self._program, self._command, players_environment())
            except OSError as error:
                if error.errno != errno.ENOEXEC:
                    raise
                # A script with no #! line, which a shell would run itself.
                os.execve("/bin/sh", ["sh", self._program, *self._command[1:]], players_environment())
        except OSError as error:
            os.write(2, os.fsencode(f"spell-planner: Could not run {self._command[0]}: {error.strerror}.\n"))
        finally:
            os._exit(_CANNOT_RUN)
