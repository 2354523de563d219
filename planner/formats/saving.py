"""Saving a file whole or not at all, without Qt."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from planner.catalog.errors import InputError


def save_whole(path: Path, data: bytes) -> None:
    """Replace the file, or raise InputError and leave it as it was. A link is followed, and permissions are kept."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        name = os.fsencode(path.name or path).decode(errors="replace")
        raise InputError(f"Cannot save {name}: {error.strerror or error}.") from None


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    # A rename would replace these without a murmur.
    if exists and not target.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if exists and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    # In the same folder, as only a rename within one file system is atomic.
    draft = target.with_name(f".saving-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            if exists:
                with suppress(OSError):  # Some file systems have no permissions to copy.
                    shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
