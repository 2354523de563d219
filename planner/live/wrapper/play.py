"""The steps of `play`: find the command, open the recording, start the window, and run the game."""

import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from planner.live.wrapper.recorder import Recorder

if sys.platform == "win32":
    from planner.live.wrapper.windows import run_game
else:
    from planner.live.wrapper.unix import run_game


def _tell(notes: Sequence[str]) -> None:
    with suppress(OSError):  # The terminal may have gone.
        os.write(2, "".join(f"spell-planner: {note}\n" for note in notes).encode(errors="replace"))


def _open_recorder(path: Path | None, has_window: bool, notes: list[str]) -> Recorder | None:
    try:
        return Recorder(path)
    except (OSError, RuntimeError) as error:  # RuntimeError: there is no home folder.
        place = path or getattr(error, "filename", None) or "the planner's folder"
        notes.append(f"Could not record to {place}: {getattr(error, 'strerror', error)}.")
    if path and has_window and (recorder := _open_recorder(None, has_window, notes)):
        notes.append(f"The recording is {recorder.path} instead.")
        return recorder
    return None


def play(command: Sequence[str], plan: Path | None, record: Path | None, has_window: bool) -> int:
    """Returns the command's exit status, as a shell would give it."""
    program = shutil.which(command[0])
    if program is None:
        exists = os.sep in command[0] and os.access(command[0], os.F_OK)
        _tell([f"{command[0]}: {'this is not a program that you can run' if exists else 'command not found'}."])
        return 126 if exists else 127
    notes: list[str] = []
    recorder = _open_recorder(record, has_window, notes)
    if has_window:
        from planner.live.wrapper.window import start_window

        if obstacle := start_window(plan, recorder.path if recorder else None):
            notes.append(f"The game runs without the planner's window. {obstacle}")
    _tell(notes)
    try:
        status = run_game(program, command, recorder.write if recorder else lambda _: None)
    except OSError as error:
        _tell([f"Could not run {command[0]}: {error.strerror or error}."])
        return 126
    finally:
        if recorder:
            recorder.close()
    if os.isatty(2):
        _tell(notes)  # Again, since the game will have cleared the screen.
    if recorder and recorder.trouble:
        _tell([recorder.trouble])
    return status
