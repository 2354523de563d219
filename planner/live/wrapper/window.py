"""Starting the planner's window apart from the game's terminal."""

import os
import subprocess
import sys
from pathlib import Path

import planner
from planner.system_check import window_obstacle


def window_command(plan: Path | None, recording: Path | None) -> tuple[list[str], dict[str, str]]:
    """The command and its environment."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        command = [sys.executable]
        variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # It is a program of its own, which outlives this one.
    else:
        command = [sys.executable, "-P", "-m", "planner"]
        root = Path(planner.__file__).resolve().parents[1]
        if (root / "pyproject.toml").is_file():  # A checkout is not installed.
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(root), variables.get("PYTHONPATH")]))
    if plan:
        command.append(str(plan.absolute()))
    if recording:
        command += ["--follow", str(recording)]
    return command, variables


def start_window(plan: Path | None, recording: Path | None) -> str | None:
    """Returns why there is no window, if there is none. No key or signal of the terminal reaches the window."""
    if obstacle := window_obstacle():
        return obstacle
    command, variables = window_command(plan, recording)
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    nowhere = subprocess.DEVNULL
    try:
        subprocess.Popen(
            command,
            env=variables,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            start_new_session=True,
            creationflags=flags,
        )
    except OSError as error:
        return f"The window could not be started: {error.strerror}."
    return None
