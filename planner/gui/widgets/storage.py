"""Writing a file whole or not at all."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


class SaveError(Exception):
    """The message names the file and the cause."""


def write_whole(path: Path, data: bytes) -> None:
    """Whatever goes wrong, an older file of that name is left as it was."""
    file = QSaveFile(str(path))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.flush() and file.commit()
    ):
        cause = file.errorString()
        file.cancelWriting()
        raise SaveError(
            f"Could not save {path.name} in {path.parent}: {cause}. Any older file of that name is unchanged."
        )
