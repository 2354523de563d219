"""What each of run.py's commands needs, and what it then runs."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from launcher.environment import Environment, requirements_of
from launcher.steps import SetupError
from launcher.system_packages import provide_system_packages
from planner import system_check
from planner.commands import COMMANDS

ROOT = Path(__file__).resolve().parents[2]

_OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}
if sys.platform == "win32":
    # There the offscreen platform does not look for the system's fonts by itself.
    _OFFSCREEN["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))


class Task(NamedTuple):
    python_arguments: Sequence[str]
    extras: Sequence[str] = ()
    qt_platforms: Sequence[str] = ()  # Any one of them will do.
    variables: Mapping[str, str] = {}
    folder: Path | None = ROOT


def task_for(words: Sequence[str]) -> Task:
    match words:
        case ["test", *rest]:
            return Task(["-m", "pytest", *rest], ["test"], ["offscreen"], _OFFSCREEN)
        case ["lint", *rest]:
            return Task(["packaging/lint.py", *rest], ["lint"])
        case ["benchmark", *rest]:
            return _on_any_screen(["-m", "tests.benchmarks", *rest])
        case ["screenshots", *rest]:
            return _on_any_screen(["packaging/screenshots.py", *rest])
        case ["freeze", *rest]:
            # The X11 libraries must be here to be copied into the build.
            return Task(["packaging/freeze.py", *rest], ["package"], ["xcb"])
    platforms = system_check.qt_platforms() if _opens_window(words) else []
    # The user's own folder, so that FILE is found; -P, so that nothing in that folder is imported.
    return Task(["-P", "-m", "planner", *words], [], platforms, folder=None)


def _opens_window(words: Sequence[str]) -> bool:
    match words:
        case [] | ["--follow", *_]:
            return True
        case ["play", *rest]:
            return "--no-window" not in rest
    return not (words[0] in COMMANDS or words[0].startswith("-"))


def _on_any_screen(python_arguments: Sequence[str]) -> Task:
    chosen = any(os.environ.get(name) for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"))
    if sys.platform == "linux" and not chosen:
        return Task(python_arguments, ["test"], ["offscreen"], _OFFSCREEN)
    return Task(python_arguments, ["test"], system_check.qt_platforms())


def launch(words: Sequence[str]) -> int:
    task, environment = task_for(words), Environment(ROOT / ".venv")
    try:
        if task.qt_platforms:
            provide_system_packages(task.qt_platforms)
        environment.provide(requirements_of(ROOT, task.extras))
        return _hand_over(task, environment.python)
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _hand_over(task: Task, python: Path) -> int:
    command = [str(python), *task.python_arguments]
    variables = {**os.environ, **task.variables, "PYTHONPATH": str(ROOT)}
    if task.folder:
        os.chdir(task.folder)
    if sys.platform != "win32":  # There exec would return to the prompt at once.
        os.execve(python, command, variables)
    return subprocess.call(command, env=variables)
