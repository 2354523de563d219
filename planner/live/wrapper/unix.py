"""Passing bytes and signals between the player's terminal and the game's, on Linux and macOS."""

# ruff: noqa: E402
import sys

assert sys.platform != "win32"  # This tells mypy to skip the file on other systems.

import os
import signal
import termios
from collections.abc import Callable, Sequence
from select import select

from planner.live.wrapper.echo import EchoFilter
from planner.live.wrapper.unix_job import Job
from planner.live.wrapper.unix_terminal import KEYBOARD, SCREEN, PlayersTerminal

_PIECE = 64 * 1024
_MOST_LAST_READS = 256  # Far more than a terminal holds. A process that the game left behind may write for ever.
_SECONDS_FOR_ECHO = 0.2
_SECONDS_TO_TIDY_SCREEN = 0.05
_SECONDS_TO_SAVE = 5
# A game saves itself when its terminal hangs up, and would lose the character to any of these but the first.
_ENDING_SIGNALS = (signal.SIGHUP, signal.SIGTERM, signal.SIGALRM, signal.SIGUSR1, signal.SIGUSR2)


class _HangUpError(Exception):
    """The player's terminal has gone, or `play` was told to end."""


def _exit_status(wait_status: int) -> int:
    code = os.waitstatus_to_exitcode(wait_status)
    return code if code >= 0 else 128 - code


def _show(output: bytes) -> None:
    while output:
        try:
            output = output[os.write(SCREEN, output) :]
        except BlockingIOError:
            select([], [SCREEN], [])
        except OSError:
            raise _HangUpError from None


class _Relay:
    def __init__(self, job: Job, players: PlayersTerminal, record: Callable[[bytes], None]) -> None:
        self._job, self._players, self._record = job, players, record
        self._keys = b""  # Read, but not yet taken by the game.
        self._echo = EchoFilter()
        self._is_ending = False
        # A signal that comes just before select would otherwise wait for the next key.
        self._wake_up, waking_end = os.pipe()
        os.set_blocking(waking_end, False)
        signal.set_wakeup_fd(waking_end, warn_on_full_buffer=False)
        for number in (*_ENDING_SIGNALS, signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._end if number in _ENDING_SIGNALS else self._pass_on)
        signal.signal(signal.SIGCONT, lambda *_: None)  # Only a signal with a handler wakes the relay.
        signal.signal(signal.SIGWINCH, lambda *_: players.copy_size_to(job.terminal))

    def _pass_on(self, number: int, _: object) -> None:
        self._job.send(number)

    def _end(self, *_: object) -> None:
        if not self._is_ending:
            self._is_ending = True
            raise _HangUpError

    def run(self, usually_blocked: set[int]) -> int:
        try:
            try:
                signal.pthread_sigmask(signal.SIG_SETMASK, usually_blocked)
                return self._until_game_ends()
            finally:
                self._is_ending = True
        except _HangUpError:
            return self._hang_up()

    def _until_game_ends(self) -> int:
        game, reports = self._job.terminal, self._job.reports
        always = [game, reports, self._wake_up]
        with_keyboard = [*always, KEYBOARD] if self._players.usual_modes else always
        while True:
            # Output is read even while the game takes no keys, or a large paste would leave each waiting for the other.
            readable, writable, _ = select(
                always if self._keys else with_keyboard,
                [game] if self._keys else [],
                [],
                _SECONDS_FOR_ECHO if self._echo.expected else None,
            )
            if game in readable:
                self._pass_output()
            if KEYBOARD in readable:
                self._read_keys()
            if self._keys:
                self._pass_keys()
            if self._wake_up in readable and signal.SIGCONT in os.read(self._wake_up, _PIECE):
                self._take_terminal()
            if reports in readable:
                status = self._job.next_status()
                if not os.WIFSTOPPED(status):
                    self._pass_last_output(0)
                    return _exit_status(status)
                self._suspend()
            if not readable and not writable:
                self._echo.expected = b""

    def _pass_output(self) -> bool:
        try:
            output = os.read(self._job.terminal, _PIECE)
        except OSError:
            return False
        _show(output)  # The player first, and the disk after.
        self._record(self._echo.without_echo(output))
        return bool(output)

    def _pass_last_output(self, seconds_of_quiet: float) -> None:
        for _ in range(_MOST_LAST_READS):
            select([self._job.terminal], [], [], seconds_of_quiet)
            if not self._pass_output():
                return

    def _read_keys(self) -> None:
        try:
            self._keys = os.read(KEYBOARD, _PIECE)
        except BlockingIOError:
            return
        except OSError:
            raise _HangUpError from None
        if not self._keys:
            raise _HangUpError

    def _pass_keys(self) -> None:
        try:
            will_echo = termios.tcgetattr(self._job.terminal)[3] & termios.ECHO
            count = os.write(self._job.terminal, self._keys)
        except BlockingIOError:
            return
        except (OSError, termios.error):
            self._keys = b""  # The game has ended, and its report is on the way.
            return
        if will_echo:
            self._echo.expect(self._keys[:count])
        self._keys = self._keys[count:]

    def _take_terminal(self) -> None:
        self._players.take()
        self._players.copy_size_to(self._job.terminal)

    def _suspend(self) -> None:
        """The game has stopped, so stop too, and the player's shell takes over until `fg`."""
        self._pass_last_output(_SECONDS_TO_TIDY_SCREEN)
        self._players.give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)  # The whole job, as Ctrl+Z does: a script may have started `play`.
        signal.signal(signal.SIGTSTP, handler)
        self._take_terminal()
        self._job.send(signal.SIGCONT)

    def _hang_up(self) -> int:
        os.close(self._job.terminal)
        while select([self._job.reports], [], [], _SECONDS_TO_SAVE)[0]:
            if not os.WIFSTOPPED(status := self._job.next_status()):
                return _exit_status(status)
        return 128 + signal.SIGHUP


def run_game(program: str, command: Sequence[str], record: Callable[[bytes], None]) -> int:
    players = PlayersTerminal()
    # Until each process has its handlers, a signal must wait.
    usually_blocked = set(map(int, signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())))
    players.take()
    try:
        return _Relay(Job(program, command, players, usually_blocked), players, record).run(usually_blocked)
    finally:
        players.give_back()
