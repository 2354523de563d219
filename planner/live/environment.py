"""The environment for another program, without what starting the planner added to it."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def players_environment() -> dict[str, str]:
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The self-contained build's own libraries must not be loaded into ssh, tmux or a game.
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
            variables["LD_LIBRARY_PATH"] = original
        variables = {name: value for name, value in variables.items() if not name.startswith("_PYI_")}
        if own_folder := getattr(sys, "_MEIPASS", None):
            # Nor its Qt plugins into a game's own Qt.
            for name in variables.keys() & {"PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"}:
                folders = variables.pop(name).split(os.pathsep)
                if others := [folder for folder in folders if not Path(folder).is_relative_to(own_folder)]:
                    variables[name] = os.pathsep.join(others)
    if "LC_CTYPE" in variables:
        # Python sets this in the C locale, and a curses game would then draw with other symbols.
        with suppress(OSError):
            if b"\0LC_CTYPE=" not in b"\0" + Path("/proc/self/environ").read_bytes():
                del variables["LC_CTYPE"]
    return variables
