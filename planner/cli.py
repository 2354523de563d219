"""The command line. Each path imports only what it needs, as start-up time is mostly imports."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from planner.commands import COMMANDS


def _open_window(file: str | None) -> int:
    from planner.system_check import window_obstacle

    if obstacle := window_obstacle():
        print(f"spell-planner: {obstacle}", file=sys.stderr)
        return 1
    gc.disable()  # Start-up makes many objects and no garbage. `run` turns it on again.
    from planner.gui.shell.app import run

    return run(Path(file) if file else None)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (len(words) == 1 and words[0] not in COMMANDS and words[0][:1] != "-"):
        return _open_window(words[0] if words else None)
    from planner.commands.running import run_command

    return run_command(words)
