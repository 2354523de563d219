"""The folder where recordings are kept by default, and the bound on its size."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

MAX_FILE_BYTES = 50 * 2**20
MAX_FOLDER_BYTES = 200 * 2**20
OWNER_ONLY = 0o600
_FAR_PAST_THE_END = 2**31 - 2

# Only files named like this are ever deleted, so a recording that the player renames is kept.
_OUR_NAMES = re.compile(r"\d{4}-\d\d-\d\d_\d{6}_[0-9a-f]{6}(-earlier\.ttyrec|\.ttyrec|-tmux-\d+-\d+\.log)")


def recordings_folder() -> Path:
    """Beside the window's own data, in the place that Qt gives it."""
    if sys.platform == "win32":
        data = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    elif sys.platform == "darwin":
        data = Path.home() / "Library" / "Application Support"
    else:
        data = Path(os.environ.get("XDG_DATA_HOME", ""))
        if not data.is_absolute():
            data = Path("~/.local/share").expanduser()
    return data / "spell-planner" / "recordings"


def new_kept_path(ending: str) -> Path:
    """A name for one more file, which there is then room for."""
    folder = recordings_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    make_room(folder)
    return folder / f"{time.strftime('%Y-%m-%d_%H%M%S')}_{os.urandom(3).hex()}{ending}"


def make_room(folder: Path) -> None:
    """Deletes the oldest recordings until a new one could grow to its full size."""
    files = []
    for path in folder.iterdir():
        if _OUR_NAMES.fullmatch(path.name):
            with suppress(OSError):  # Another game may be making room too.
                status = path.lstat()
                files.append((status.st_mtime, status.st_size, path))
    total = sum(size for _, size, _ in files)
    for _, size, path in sorted(files):
        if total <= MAX_FOLDER_BYTES - MAX_FILE_BYTES:
            break
        with suppress(OSError):
            with path.open("rb") as file:
                claim(file.fileno())
            path.unlink()
            total -= size


def _lock(descriptor: int, *, is_shared: bool = False) -> None:
    """It lasts until the file is closed. Raises BlockingIOError if another has it."""
    if sys.platform == "win32":
        import msvcrt

        # There a lock keeps readers out too, so it is put on a byte that no recording reaches.
        os.lseek(descriptor, _FAR_PAST_THE_END, os.SEEK_SET)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None
    else:
        import fcntl

        fcntl.flock(descriptor, (fcntl.LOCK_SH if is_shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)


def claim(descriptor: int) -> None:
    """Marks a file as in use until it is closed. Raises BlockingIOError if another game is writing it."""
    try:
        _lock(descriptor)
    except BlockingIOError:
        raise
    except OSError:
        pass  # Some network file systems cannot lock.


def is_finished(path: Path) -> bool:
    """Whether it is one of `play`'s own recordings, and `play` has let go of it."""
    if path.suffix != ".ttyrec" or not _OUR_NAMES.fullmatch(path.name):
        return False
    try:
        with path.open("rb") as file:
            # An empty one may be about to be claimed, which this lock would get in the way of.
            if not file.read(1):
                return False
            _lock(file.fileno(), is_shared=True)
    except OSError:
        return False
    return True
