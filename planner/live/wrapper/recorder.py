"""Writing the game's output to a ttyrec."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from planner.live import kept_files
from planner.live.frames import HEADER, begins_like_a_ttyrec, packed

_MOVE_TRIES, _SECONDS_BETWEEN_TRIES = 20, 0.025
_OPEN_FLAGS = os.O_RDWR | os.O_CREAT | os.O_APPEND
if sys.platform == "win32":
    _OPEN_FLAGS |= os.O_BINARY
else:
    _OPEN_FLAGS |= os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY


def _is_whole_ttyrec(descriptor: int, size: int) -> bool:
    with open(descriptor, "rb", closefd=False) as file:
        position = 0
        while position < size:
            file.seek(position)
            header = file.read(HEADER.size)
            if not begins_like_a_ttyrec(header) or not any(header):
                return False
            position += HEADER.size + HEADER.unpack(header)[2]
    return position == size


def _keep_private(descriptor: int, path: Path) -> None:
    if sys.platform == "win32":
        import subprocess

        # S-1-3-4 stands for the file's owner. A disk without permissions, such as a memory stick, refuses this.
        icacls = Path(os.environ.get("SYSTEMROOT", "C:/Windows"), "System32", "icacls.exe")
        with suppress(OSError):
            command = [str(icacls), str(path), "/inheritance:r", "/grant:r", "*S-1-3-4:F"]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    elif os.fstat(descriptor).st_uid != os.geteuid():
        raise OSError(errno.EPERM, "it belongs to another user")
    else:
        os.fchmod(descriptor, kept_files.OWNER_ONLY)


def _open_for_adding(path: Path) -> int:
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    descriptor = os.open(path, _OPEN_FLAGS, kept_files.OWNER_ONLY)
    try:
        status = os.fstat(descriptor)
        try:
            kept_files.claim(descriptor)
        except BlockingIOError:
            raise OSError(errno.EBUSY, "another game is being recorded there") from None
        if not stat.S_ISREG(status.st_mode) or not _is_whole_ttyrec(descriptor, status.st_size):
            raise OSError(errno.EEXIST, "it already holds something other than a whole, plain ttyrec")
        _keep_private(descriptor, path)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def _move(path: Path, place: Path) -> None:
    """Windows refuses while the window is reading the file, which is only for a moment."""
    for _ in range(_MOVE_TRIES):
        with suppress(PermissionError):
            path.replace(place)
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    path.replace(place)


class Recorder:
    """Adds to `path`, or to a new file in the planner's own folder. Only opening it can raise OSError."""

    def __init__(self, path: Path | None) -> None:
        self._is_bounded = path is None
        self.path = path.absolute() if path else kept_files.new_kept_path(".ttyrec")
        self.trouble: str | None = None
        self._descriptor: int | None = _open_for_adding(self.path)
        self._size = os.fstat(self._descriptor).st_size

    def write(self, output: bytes) -> None:
        if self._descriptor is None or not output:
            return
        frame = packed(output, time.time())
        try:
            if self._is_bounded and self._size + len(frame) > kept_files.MAX_FILE_BYTES:
                self._start_again()
            written = 0
            while written < len(frame):
                written += os.write(self._descriptor, frame[written:])
            self._size += written
        except OSError as error:
            # It stops for good: a recording with a hole in it would give wrong figures without a sign.
            self.trouble = f"The recording {self.path} stopped early: {error.strerror}."
            if self._descriptor is not None:
                with suppress(OSError):
                    os.ftruncate(self._descriptor, self._size)
            self.close()

    def _start_again(self) -> None:
        """The name stays the same, since the window is following it."""
        self.close()
        _move(self.path, self.path.with_stem(f"{self.path.stem}-earlier"))
        kept_files.make_room(self.path.parent)
        self._descriptor, self._size = _open_for_adding(self.path), 0

    def close(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)
