"""The command line. Only opening the window imports Qt."""

import io
import sys
from typing import cast


def main() -> int:
    from planner.formats.query import serve

    serve(cast(io.BufferedReader, sys.stdin.buffer), sys.stdout.buffer)
    return 0
