"""Gathering the licences of all that the build carries."""

import platform
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement  # The library of that name, which PyInstaller needs too.

# The Qt wheels hold no licence texts, so copies are kept here.
_KEPT_TEXTS = Path(__file__).resolve().parent / "licences"
_QT = "PySide6-Essentials"
_PROJECT = Path(__file__).resolve().parents[2] / "pyproject.toml"

# What a package holds of others, beyond what its own licence files say.
_INSIDE = {
    "pyavt": ["It holds the avt terminal, under the same licence, and the Rust libraries that pyavt/sboms/ lists."],
    "pywinpty": [
        "It holds the Rust libraries that pywinpty/sboms/ lists and, under the same MIT licence as its own:",
        "winpty.dll and winpty-agent.exe, copyright 2011-2016 Ryan Prichard and 2017-2018 Google LLC;",
        "conpty.dll and OpenConsole.exe, copyright Microsoft Corporation.",
    ],
}

_INDEX = """\
Spell Planner's self-contained build carries the following software of others.

Qt and Qt for Python (PySide6, Shiboken6) {qt}: Qt/LGPL-3.0.txt, which adds to Qt/GPL-3.0.txt
    Copyright The Qt Company Ltd. and other contributors. Used unmodified, under the GNU Lesser
    General Public License, version 3. They are shared libraries, in the PySide6 and shiboken6
    folders, and you may replace them with your own builds.
    Their source: https://code.qt.io/cgit/qt/ and https://code.qt.io/cgit/pyside/pyside-setup.git/
    The code of others inside Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
    ICU, which comes with Qt on Linux: Qt/ICU.txt
    Portions of this software are copyright The FreeType Project and the Independent JPEG Group.
Python {python}: Python/
"""


def write(folder: Path, system_libraries: Iterable[Path]) -> None:
    """Raises LookupError for a licence that cannot be found, since the build must not go out without it."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_KEPT_TEXTS, folder / "Qt")
    _copy({"LICENSE.txt": _python_licence()}, folder / "Python")
    index = _INDEX.format(qt=metadata.version(_QT), python=platform.python_version())
    for name in carried_distributions():
        _copy(distribution_licences(name), folder / name)
        index += f"{name} {metadata.version(name)}: {name}/\n"
        index += "".join(f"    {line}\n" for line in _INSIDE.get(name, ()))
    for library in system_libraries:
        _copy({path.name: path for path in system_licences(library)}, folder / "libraries" / library.name)
        index += f"{library.name}: libraries/{library.name}/\n"
    (folder / "README.txt").write_text(index, encoding="utf-8")


def carried_distributions() -> list[str]:
    """Read from the project's own list, so that a new library cannot be forgotten. PyInstaller adds its loader."""
    needed = map(Requirement, tomllib.loads(_PROJECT.read_text(encoding="utf-8"))["project"]["dependencies"])
    names = [each.name for each in needed if each.name != _QT and (each.marker is None or each.marker.evaluate())]
    return sorted([*names, "pyinstaller"])


def distribution_licences(name: str) -> dict[str, Path]:
    found = {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and (file.parts[1] in ("licenses", "sboms") or _is_licence(file.name))
    }
    if all(path.startswith("sboms/") for path in found):
        raise LookupError(f"Found no licence in the {name} package.")
    return found


def system_licences(library: Path) -> list[Path]:
    # dpkg knows a file by only one of its paths under /lib and /usr/lib, hence the pattern.
    real = library.resolve()
    owners = _output("dpkg-query", "--search", f"*/{real.parent.name}/{real.name}")
    candidates = [Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners]
    candidates += map(Path, _output("rpm", "--query", "--licensefiles", "--file", str(real)))
    for package in _output("pacman", "--query", "--quiet", "--owns", str(real)):
        candidates += Path("/usr/share/licenses", package).glob("*")
    if found := [path for path in candidates if path.is_file()]:
        return found
    raise LookupError(f"Found no licence for {library}. Build with a Python that uses the system's own libraries.")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # The second is conda's name for it on Windows.
            if (path := Path(folder, name)).is_file():
                return path
    raise LookupError(f"Found no LICENSE.txt in the Python at {sys.base_prefix}.")


def _is_licence(name: str) -> bool:
    return name.upper().startswith(("LICENSE", "COPYING"))


def _output(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


def _copy(texts: dict[str, Path], folder: Path) -> None:
    for name, source in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
