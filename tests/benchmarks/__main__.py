"""Prints each speed figure beside a baseline from the same run, and exits with 1 if one is over its limit."""

import argparse
import gc
import os
import sys
import tempfile
from pathlib import Path

PARTS = ("start", "edits", "pickers", "search", "path", "others", "limits", "session", "echo", "replay", "follow")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the planner does.
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        return run(parts, Path(home))


def run(parts, home):
    from PySide6.QtCore import QSettings, qInstallMessageHandler

    from planner.gui.shell.app import application
    from planner.gui.shell.window import MainWindow
    from planner.planning.starting import starting_plan
    from tests.benchmarks import (
        editing,
        figures,
        following,
        hard_inputs,
        key_echo,
        path_search,
        replaying,
        searching,
        start_up,
    )

    qInstallMessageHandler(lambda _kind, _where, text: "does not support" in text or print(text))
    _app = application()
    window = MainWindow(starting_plan(), QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat))
    bench = editing.Bench(window)
    gc.freeze()  # As the planner does.
    runs = {
        "start": start_up.run,
        "edits": lambda: editing.run_edits(bench),
        "pickers": lambda: editing.run_pickers(bench),
        "search": searching.run_search,
        "path": path_search.run,
        "others": searching.run_others,
        "limits": hard_inputs.run_limits,
        "echo": key_echo.run,
        "replay": replaying.run,
        "follow": lambda: following.run(bench, home),
        "session": lambda: editing.run_session(bench),
    }
    for part in parts:
        runs[part]()
    window.recovery.close()
    print(f"\nOver the limit: {'; '.join(figures.misses)}" if figures.misses else "\nEvery figure is within its limit.")
    return 1 if figures.misses else 0


sys.exit(main())
