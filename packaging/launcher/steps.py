"""Running a set-up step, and telling the user about it."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_STANDARD_ERROR = 2


class SetupError(Exception):
    """The message says what went wrong and what to do about it."""


def announce(progress: str) -> None:
    print(f"==> {progress}", file=sys.stderr, flush=True)


def succeeds(command: Sequence[str | Path], variables: Mapping[str, str] | None = None) -> bool:
    """Standard input and output are left alone: they may be carrying the query protocol."""
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=_STANDARD_ERROR, env=variables) == 0
    except OSError as error:
        print(error, file=sys.stderr)
        return False
