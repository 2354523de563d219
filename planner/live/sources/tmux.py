"""Following a tmux pane, by having tmux pipe its output to a log.

The pipe outlives the window, so a restart misses nothing. A marker file stands beside the log for as long as the pipe
runs: tmux itself does not say whose a pane's pipe is.
"""

import os
import shlex
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from planner.catalog.errors import InputError
from planner.live import kept_files
from planner.live.environment import players_environment
from planner.live.frames import Frame
from planner.live.sources.log import USUAL_PIECE, LogSource
from planner.live.sources.position import LogFormat, PaneAddress, Position

_SECONDS_TO_ANSWER = 3
_MARKER = ".piped"
_STALLED = ".stalled"  # The marker's name once the log is full. The pipe is then still the planner's to replace.
_PANE_FIELDS = (
    "#{pid}\t#{pane_id}\t#{pane_pipe}\t#{socket_path}\t#{pane_current_command}\t"
    "#{session_name}:#{window_index}.#{pane_index}"
)
_CURSOR_FIELDS = "#{cursor_y} #{cursor_x} #{scroll_region_upper} #{scroll_region_lower}"
# It waits for the marker, which is made once the log has the present screen. ulimit counts blocks of 512 bytes.
_PIPE = (
    "exec 2>/dev/null; trap '' XFSZ; ulimit -f {blocks}; tries=0; "
    "until [ -e {marker} ] || [ $((tries += 1)) -gt 100 ]; do sleep 0.05; done; "
    "[ -e {marker} ] && {{ cat >> {log} || {{ mv {marker} {stalled}; cat >/dev/null; }}; }}; rm -f {marker} {stalled}"
)


class Pane(NamedTuple):
    address: PaneAddress
    name: str  # As "games:0.1".
    command: str  # What is running in it.
    has_players_pipe: bool  # If so it cannot be followed, as a pane has only one pipe.


class NotReached(InputError):
    """The message goes on, after the summary, with tmux's own words."""

    summary = "Could not reach the pane. Is tmux running?"


def _tmux(socket: str | None, *words: str) -> bytes:
    command = ["tmux", "-u", *(["-S", socket] if socket else []), *words]
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS_TO_ANSWER,
            env=players_environment(),
        )
    except OSError:
        raise InputError("tmux is not installed.") from None
    except subprocess.TimeoutExpired:
        raise InputError("tmux is not answering.") from None
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip()
        raise NotReached(f"{NotReached.summary} It says: {cause}")
    return result.stdout


def _marker_of(log: Path, ending: str = _MARKER) -> Path:
    return log.with_name(log.name + ending)


def _log_ending(address: PaneAddress) -> str:
    return f"-tmux-{address.server}-{address.id.removeprefix('%')}.log"


def _running_log(address: PaneAddress) -> Path | None:
    markers = kept_files.recordings_folder().glob(f"*{_log_ending(address)}.*")
    return max((marker.with_suffix("") for marker in markers), default=None)


def _panes_and_pipes(socket: str | None) -> list[tuple[Pane, bool]]:
    panes = []
    for line in os.fsdecode(_tmux(socket, "list-panes", "-a", "-F", _PANE_FIELDS)).split("\n"):
        match line.split("\t", 5):
            case [server, pane_id, pipes, socket_path, command, name] if server.isdecimal():
                address, is_piped = PaneAddress(int(server), pane_id, socket_path), pipes == "1"
                panes.append((Pane(address, name, command, is_piped and not _running_log(address)), is_piped))
    return panes


def list_panes(socket: str | None = None) -> list[Pane]:
    """Those of the player's usual server, or of the one at the path `socket`. Raises InputError if there is none."""
    return [pane for pane, _ in _panes_and_pipes(socket)]


def _is_piped(address: PaneAddress) -> bool:
    for pane, is_piped in _panes_and_pipes(address.socket):
        if pane.address == address:
            return is_piped
    raise InputError("That tmux pane has been closed.")


def _redrawn(capture: bytes) -> bytes:
    """The output that would draw the captured screen, and leave the cursor where the game believes it to be."""
    *rows, cursor = capture.removesuffix(b"\n").split(b"\n")
    row, column, top, bottom = (int(number) + 1 for number in cursor.split())
    start = b"\x1b[0m\x1b)0\x0f\x1b[r\x1b[H\x1b[2J"  # tmux gives line-drawing symbols in the second character set.
    drawn = b"".join(b"\x1b[%d;1H%b" % numbered for numbered in enumerate(rows, 1))
    region = b"" if (top, bottom) == (1, len(rows)) else b"\x1b[%d;%dr" % (top, bottom)
    return start + drawn + b"\x1b[0m\x0f" + region + b"\x1b[%d;%dH" % (row, column)


def _start_pipe(address: PaneAddress) -> Path:
    log = kept_files.new_kept_path(_log_ending(address))
    log.touch(kept_files.OWNER_ONLY, exist_ok=False)
    marker, blocks = _marker_of(log), kept_files.MAX_FILE_BYTES // 512
    paths = {"log": log, "marker": marker, "stalled": _marker_of(log, _STALLED)}
    pipe = _PIPE.format(blocks=blocks, **{name: shlex.quote(str(path)) for name, path in paths.items()})
    # In one call, so that no output falls between the screen and the pipe. tmux gives # and % meanings of its own.
    capture = _tmux(
        address.socket,
        *("capture-pane", "-p", "-e", "-t", address.id, ";"),
        *("display-message", "-p", "-t", address.id, _CURSOR_FIELDS, ";"),
        *("pipe-pane", "-t", address.id, pipe.replace("#", "##").replace("%", "%%")),
    )
    log.write_bytes(_redrawn(capture))
    marker.touch(kept_files.OWNER_ONLY)
    return log


class PaneSource(LogSource):
    """Polling never runs tmux."""

    def __init__(self, position: Position, address: PaneAddress) -> None:
        super().__init__(position)
        self._address, self._marker = address, _marker_of(position.file)
        self._markers = (self._marker, _marker_of(position.file, _STALLED))

    @property
    def name(self) -> str:
        return f"tmux pane {self._address.id}"

    def poll(self, most_bytes: int = USUAL_PIECE) -> list[Frame]:
        if self.has_ended:
            return []
        is_piped = self._marker.exists() and self._path.exists()  # Before reading, so that the last output is read.
        frames = super().poll(most_bytes)
        if not is_piped and not self.is_behind:
            self.has_ended = True
            self._notices.append(
                f"Nothing more is coming from {self.name}: it was closed or piped elsewhere, or its log is full or "
                "gone. Choose the pane again to go on following."
            )
        return frames

    def check_pipe(self) -> None:
        """A marker is left behind when the machine goes down."""
        with suppress(InputError):
            if _is_piped(self._address):
                return
        self._remove_marker()

    def stop(self) -> None:
        with suppress(InputError):
            if any(map(Path.exists, self._markers)) and _is_piped(self._address):
                _tmux(self._address.socket, "pipe-pane", "-t", self._address.id)
        self._remove_marker()
        self.has_ended = True

    def _remove_marker(self) -> None:
        for marker in self._markers:
            with suppress(OSError):
                marker.unlink()


def follow_pane(pane: Pane) -> PaneSource:
    """Starts with the pane's present screen, or with the start of the log if the planner is piping it already."""
    address, log = pane.address, None
    if _is_piped(address) and not (log := _running_log(address)):
        raise InputError(
            f"You already pipe the pane {pane.name} somewhere, and tmux allows only one pipe. "
            "If yours writes a file, follow that file as a log."
        )
    try:
        if not (log and log.exists() and _marker_of(log).exists()):
            log = _start_pipe(address)
    except OSError as error:
        raise InputError(f"Could not make a log for the pane {pane.name}: {error.strerror}.") from None
    return PaneSource(Position(os.fsencode(log), format=LogFormat.RAW, after_gap=True, pane=address), address)
