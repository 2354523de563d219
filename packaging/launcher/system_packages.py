"""What is needed of a Linux system: root has it installed, and anyone else is given the line to type."""

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from launcher.steps import SetupError, announce, succeeds
from planner import system_check

_FONT_PACKAGES = {
    "debian": "fonts-dejavu-core",
    "fedora": "dejavu-sans-fonts",
    "suse": "dejavu-fonts",
    "arch": "ttf-dejavu",
}
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def provide_system_packages(qt_platforms: Sequence[str]) -> None:
    """Afterwards one of these Qt platforms can load, and has a font to draw with."""
    if sys.platform != "linux":
        return
    libraries, has_font = system_check.fewest_missing_libraries(qt_platforms), _has_font()
    if has_font and not libraries:
        return
    family = system_check.distribution_family()
    if family is None:
        if libraries:
            raise SetupError(f"Install the packages that provide these libraries for Qt: {', '.join(libraries)}.")
        return  # An unknown system may well keep its fonts elsewhere.
    packages = system_check.packages_holding(libraries, family) + ([] if has_font else [_FONT_PACKAGES[family]])
    _install(packages, family, "Qt needs system packages that are missing.")


def provide_venv_module() -> None:
    """Debian ships a part of it apart from Python."""
    lacking = [module for module in ("venv", "ensurepip") if find_spec(module) is None]
    if not lacking:
        return
    problem = f"This Python ({sys.executable}) lacks {lacking[0]}, so it cannot make an environment."
    if sys.base_prefix != "/usr" or system_check.distribution_family() != "debian":
        raise SetupError(f"{problem} Install the package that adds it, or use a complete Python.")
    _install([f"python{sys.version_info.major}.{sys.version_info.minor}-venv"], "debian", problem)


def _install(packages: Sequence[str], family: str, problem: str) -> None:
    line = system_check.install_line(packages, family)
    if not system_check.is_root():
        raise SetupError(f"{problem} Run this, then try again:\n\n    {line}\n")
    announce(f"{problem} Running: {line}")
    if family == "debian":
        succeeds(["apt-get", "update"])  # One dead source fails this, yet the install may still work.
    if not succeeds(
        system_check.install_command(packages, family), {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    ):
        raise SetupError(
            f"Could not install the system packages: the reason is above. The command was:\n\n    {line}\n"
        )


def _has_font() -> bool:
    files = (name for folder in _FONT_FOLDERS for _, _, names in os.walk(Path(folder).expanduser()) for name in names)
    return any(name.lower().endswith((".ttf", ".otf", ".ttc")) for name in files)
