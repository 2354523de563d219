"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from planner import __version__
from planner.catalog.errors import InputError
from planner.catalog.resources import RESOURCES
from planner.gui.shell.settings import WAYS_IN_CLOSED, saved_text
from planner.gui.shell.system_requests import Application, SystemRequests
from planner.gui.shell.window import MainWindow
from planner.planning.starting import starting_plan

NAME = "spell-planner"


def application() -> QApplication:
    existing = QApplication.instance()
    # macOS also sends each word of the command line as a file to open. Qt drops those that it has been given.
    own_words = sys.orig_argv[1:] if sys.platform == "darwin" else []
    app = existing if isinstance(existing, QApplication) else Application([NAME, "-style", "Fusion", *own_words])
    app.setApplicationName(NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(NAME)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    return app


def report_exception(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """The plan is a value that no failed edit can half change, so the planner carries on."""
    from planner.gui.dialogs.fault import show_fault

    sys.__excepthook__(kind, error, trace)
    window.recovery.keep_now()
    show_fault(window, error)


def window_for(paths: Sequence[Path], recording: Path | None, settings: QSettings) -> MainWindow:
    """`paths` is one plan, or finished recordings in order. `recording` is a growing one. No dialog opens here."""
    if paths and (len(paths) > 1 or _is_recording(paths[0])):
        window = MainWindow(starting_plan(), settings)
        window.ways_to_follow.replay(paths)
        return window
    if recording is None:
        return first_window(paths[0] if paths else None, settings)
    window = first_window(paths[0], settings) if paths else MainWindow(starting_plan(), settings)
    window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # The player is already typing to the game.
    window.ways_to_follow.follow_file(recording)
    return window


def _is_recording(path: Path) -> bool:
    if path.suffix == ".spellplan":  # Which spares the usual start the unpackers' imports.
        return False
    from planner.live.ttyrec import is_recording

    return is_recording(path)


def first_window(path: Path | None, settings: QSettings) -> MainWindow:
    """A file is read first, so that no default character is made in vain."""
    if path is None:
        window = MainWindow(starting_plan(), settings)
        is_new_here = not window.recent.paths() and not saved_text(settings, WAYS_IN_CLOSED)
        if not window.ways_to_follow.resume() and is_new_here:
            window.offer_ways_in()
        return window
    from planner.opening import open_file

    try:
        opened = open_file(path)
    except InputError as error:
        print(f"spell-planner: {error}", file=sys.stderr)
        window = MainWindow(starting_plan(), settings)
        window.document.refuse_file(path, error)
        return window
    window = MainWindow(opened.plan, settings, opened.origin)
    window.document.tell_assumed(opened.assumed)
    window.recent.add(path)
    return window


def run(paths: Sequence[Path], recording: Path | None = None) -> int:
    app = application()
    window = window_for(paths, recording, QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, NAME, NAME))
    SystemRequests(app, window)
    sys.excepthook = partial(report_exception, window)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise swallow Ctrl+C.
    window.show()
    gc.freeze()  # So that no later collection walks all of this again.
    QTimer.singleShot(0, gc.enable)  # After the first frame.
    return app.exec()
