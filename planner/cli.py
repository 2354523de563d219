"""The command line. Each path imports only what it needs, as start-up time is mostly imports."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from planner.commands import COMMANDS


def _open_window(files: Sequence[str], recording: str | None = None) -> int:
    from planner.system_check import window_obstacle

    if obstacle := window_obstacle():
        print(f"spell-planner: {obstacle}", file=sys.stderr)
        return 1
    # The forecast's matrices are small, and numpy's threads would only keep the window waiting on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # Start-up makes many objects and no garbage. `run` turns it on again.
    from planner.gui.shell.app import run

    return run([Path(file) for file in files], Path(recording) if recording else None)


def _is_file(word: str) -> bool:
    return word not in COMMANDS and not word.startswith("-")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    match words:  # argparse would add to the window's start-up time.
        case []:
            return _open_window([])
        case [file] if _is_file(file):
            return _open_window([file])
        case [first, _, *_] if all(map(_is_file, words)) and Path(first).is_file():  # Else it is a misspelt command.
            return _open_window(words)
        case ["--follow", recording]:
            return _open_window([], recording)
        case [file, "--follow", recording] | ["--follow", recording, file] if _is_file(file):
            return _open_window([file], recording)
    from planner.commands.running import run_command

    return run_command(words)
