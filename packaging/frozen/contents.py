"""Which modules, Qt plugins and libraries the build keeps."""

import re
import subprocess
import sys
from collections.abc import Callable, Container, Iterable, Sequence
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path, PurePath

# PyInstaller's own form: the path in the build, where it came from, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib"),  # These bring OpenSSL. Python has its own SHA-256.
    *("readline", "curses", "tkinter", "sqlite3"),
    *("setuptools", "pytest", "hypothesis", "mypy", "yaml", "tomlkit"),  # Optional friends of numpy and msgspec.
]

_USED_PLUGINS = (
    *(f"platforms/*q{name}.*" for name in ("xcb", "wayland*", "windows", "cocoa", "offscreen")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",  # The desktop's file dialogs, and its choice of light or dark.
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)

# Every Linux desktop has these, and they must match its own settings and drivers.
_LEFT_TO_THE_SYSTEM = re.compile(r"lib(X11|X11-xcb|dbus-1|fontconfig|freetype|gcc_s|glib-2.0|gthread-2.0|stdc\+\+)\.so")


def planner_modules(root: Path) -> list[str]:
    """Games and panels are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(root).with_suffix("") for path in (root / "planner").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def linked_libraries(binary: str) -> list[str]:
    if sys.platform == "linux":
        # PyInstaller's own answer would include all that a library left to the system needs in turn.
        headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout
        return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)
    return [name for name, _ in import_module("PyInstaller.depend.bindepend").get_imports(binary)]


def without_unused(entries: Sequence[Entry], links_of: Callable[[str], list[str]] = linked_libraries) -> list[Entry]:
    """Drops Qt's translations and unused plugins, then each library that nothing left links to."""
    wanted = [entry for entry in entries if not _is_unwanted(entry)]
    unused = {_name(entry[0]): entry for entry in wanted if _is_qt_library(entry) or _is_system_library(entry)}
    needed = [entry for entry in wanted if entry[2] in ("BINARY", "EXTENSION") and _name(entry[0]) not in unused]
    while needed:
        needed += [unused.pop(name) for name in map(_name, links_of(needed.pop()[1])) if name in unused]
    return [entry for entry in wanted if not _belongs_to(entry, unused)]


def system_libraries(entries: Iterable[Entry]) -> list[Path]:
    """Those copied from the machine that makes the build."""
    return sorted(Path(entry[1]) for entry in entries if _is_system_library(entry))


def _name(path: str) -> str:
    return PurePath(path).name.lower()


def _is_unwanted(entry: Entry) -> bool:
    path = PurePath(entry[0])
    if path.parts[0] != "PySide6":
        return bool(_LEFT_TO_THE_SYSTEM.match(path.name))
    if "plugins" in path.parts:
        return not any(fnmatch(f"{path.parent.name}/{path.name}", pattern) for pattern in _USED_PLUGINS)
    return "translations" in path.parts


def _is_qt_library(entry: Entry) -> bool:
    parts = PurePath(entry[0]).parts
    return entry[2] == "BINARY" and parts[0] == "PySide6" and "plugins" not in parts


def _is_system_library(entry: Entry) -> bool:
    name, source, kind = entry
    from_a_wheel = "site-packages" in PurePath(source).parts
    return kind == "BINARY" and ".so" in name and not from_a_wheel and not name.startswith("libpython")


def _belongs_to(entry: Entry, libraries: Container[str]) -> bool:
    """A library's links go with it, and on macOS so does the rest of its framework."""
    frameworks = [part.removesuffix(".framework") for part in PurePath(entry[0]).parts if part.endswith(".framework")]
    return any(_name(part) in libraries for part in [entry[0], *frameworks])
