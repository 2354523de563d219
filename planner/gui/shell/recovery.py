"""Unsaved work is copied aside as the player goes, and offered back after a crash.

Each running planner has a file of its own and a lock on it. A file whose lock is free was left by one that died.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.formats.origin import Origin
from planner.gui.document.document import Document
from planner.reports.tones import Tone

_DELAY_MS = 500


class Orphan(Struct, frozen=True):
    plan: Plan
    origin: Origin | None
    file: Path
    lock: QLockFile

    def discard(self) -> None:
        _remove(self.file)
        self.lock.unlock()


def _data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


def followed_folder() -> Path:
    return _data_folder() / "followed"


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def lock_for(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Only a dead process makes it stale, never age.
    return lock


def take_over(lock: QLockFile) -> bool:
    """A power cut can leave a lock file empty or garbled, and Qt then cannot tell that its planner is dead.

    Asking to remove it is safe: the system refuses while a running planner holds it.
    """
    return lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))


class Recovery(QObject):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._folder = _data_folder() / "recovery"
        self.is_kept_elsewhere: Callable[[], bool] = lambda: False
        self._file = self._folder / f"{os.getpid()}-{os.urandom(4).hex()}.json"
        self._has_complained = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep_now)
        document.changed.connect(self._keep_soon)
        document.saved.connect(self.keep_now)

    @cached_property
    def _lock(self) -> QLockFile:
        return lock_for(self._file)

    def _keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def keep_now(self) -> bool:
        """Whether the plan is now safe on disk."""
        document = self._document
        if document.is_saved or self.is_kept_elsewhere():
            _remove(self._file)
            return True
        from planner.formats.recovery_file import write_copy
        from planner.formats.saving import save_whole

        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            save_whole(self._file, write_copy(document.plan, document.origin))
        except (OSError, InputError) as error:
            if not self._has_complained:
                self._has_complained = True
                document.noticed.emit(f"Unsaved work cannot be kept against a crash, so save often. {error}", Tone.WARN)
            return False
        return True

    def close(self) -> None:
        """On a clean exit, when the player has saved or chosen not to."""
        self._timer.stop()
        _remove(self._file)
        self._lock.unlock()

    def next_orphan(self) -> Orphan | None:
        """It stays locked, so that no other planner offers it too. One that cannot be read is left alone."""
        for file in sorted(self._folder.glob("*.json")) if self._folder.is_dir() else ():
            lock = lock_for(file)
            if file != self._file and take_over(lock):
                from planner.formats.recovery_file import read_copy

                try:
                    return Orphan(*read_copy(file), file, lock)
                except InputError:
                    lock.unlock()
        return None
