"""What would stop Qt from opening a window on Linux, found before Qt can abort over it.

This runs at every start, and in packaging/run.py before anything is installed. So it uses the
standard library alone, and puts off each import that only a failure needs.
"""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

# Each table gives a library's package on Debian and on Arch. RPM systems install by the library's own name.
_ALWAYS_NEEDED = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libstdc++.so.6": ("libstdc++6", "gcc-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_NEEDED_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
        "libxcb.so.1": ("libxcb1", "libxcb"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
        "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
        "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
        "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
        "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
        "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "wayland"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    },
}
_PACKAGES = _ALWAYS_NEEDED | _NEEDED_BY_PLATFORM["xcb"] | _NEEDED_BY_PLATFORM["wayland"]

_INSTALLERS = {
    "debian": ("apt-get", "install", "-y"),
    "fedora": ("dnf", "install", "-y"),
    "suse": ("zypper", "--non-interactive", "install"),
    "arch": ("pacman", "-S", "--needed", "--noconfirm"),
}
_FAMILY_ALIASES = {"ubuntu": "debian", "rhel": "fedora", "centos": "fedora", "opensuse": "suse"}

_X_SOCKETS = "/tmp/.X11-unix"
_WITHOUT_A_WINDOW = "The query, import, table and replay commands work without one."


def window_obstacle() -> str | None:
    """Why no window can open, in words for the player, or None if nothing is known to be wrong."""
    if sys.platform != "linux":
        return None
    no_display = {platform: _display_obstacle(platform) for platform in qt_platforms()}
    reachable = [platform for platform, obstacle in no_display.items() if obstacle is None]
    # With no display, name what is missing too, so that one attempt tells the whole story.
    missing = fewest_missing_libraries(reachable or no_display)
    obstacles = [] if reachable else [f"{' '.join(filter(None, no_display.values()))} {_WITHOUT_A_WINDOW}"]
    if missing:
        obstacles.append(_library_obstacle(missing))
    return "\n".join(obstacles) or None


def qt_platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    asked = [entry.partition(":")[0].lower() for entry in os.environ.get("QT_QPA_PLATFORM", "").split(";") if entry]
    if asked:
        return ["wayland" if name.startswith("wayland") else name for name in asked]
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def libraries_needed(platform: str) -> list[str]:
    return [*_ALWAYS_NEEDED, *_NEEDED_BY_PLATFORM.get(platform, ())]


def fewest_missing_libraries(platforms: Iterable[str]) -> list[str]:
    """Qt needs only one of the platforms to work."""
    return min(([name for name in libraries_needed(each) if not _is_installed(name)] for each in platforms), key=len)


def distribution_family() -> str | None:
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return None
    names = (_FAMILY_ALIASES.get(name, name) for name in [release["ID"], *release.get("ID_LIKE", "").split()])
    return next((name for name in names if name in _INSTALLERS), None)


def packages_holding(libraries: Iterable[str], family: str) -> list[str]:
    if family in ("debian", "arch"):
        column = ("debian", "arch").index(family)
        return list(dict.fromkeys(_PACKAGES[library][column] for library in libraries))
    return [f"{library}()(64bit)" for library in libraries]


def install_command(packages: Sequence[str], family: str) -> list[str]:
    return [*_INSTALLERS[family], *packages]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def install_line(packages: Sequence[str], family: str) -> str:
    """The command as this user would type it."""
    import shlex

    return ("" if is_root() else "sudo ") + shlex.join(install_command(packages, family))


def _library_obstacle(missing: Sequence[str]) -> str:
    problem = f"The window needs system libraries that are not installed: {', '.join(missing)}."
    if family := distribution_family():
        return f"{problem} To install them:\n\n    {install_line(packages_holding(missing, family), family)}\n"
    return f"{problem} Install the packages that provide them."


def _is_installed(library: str) -> bool:
    # A look in the usual folders is quick. The loader has the last word, as it also knows
    # LD_LIBRARY_PATH (and through that a frozen build's own folder) and unusual layouts.
    if sys.platform == "linux":
        usual = (f"/usr/lib/{os.uname().machine}-linux-gnu", "/usr/lib64")
        if any(os.access(f"{folder}/{library}", os.R_OK) for folder in usual):
            return True
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError as error:
        # It may be here and only lack another of the list, which is then named in its own turn.
        blamed = str(error).partition(":")[0]
        return blamed != library and blamed in _PACKAGES
    return True


def _display_obstacle(platform: str) -> str | None:
    if platform == "xcb":
        return _x11_obstacle()
    return _wayland_obstacle() if platform == "wayland" else None


def _x11_obstacle() -> str | None:
    display = os.environ.get("DISPLAY")
    if not display:
        return "There is no display to open the window on: DISPLAY is not set."
    local = re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", display)
    if not local:
        return None  # Trying a display on the network could take seconds.
    path = f"{_X_SOCKETS}/X{int(local[1])}"
    if _answers(path) or _answers(f"\0{path}"):
        return None
    return f"There is no display to open the window on: nothing answers at DISPLAY={display}."


def _wayland_obstacle() -> str | None:
    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    if "WAYLAND_SOCKET" in os.environ or _answers(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))):
        return None
    return f"There is no Wayland display: nothing answers at {name}."


def _answers(address: str) -> bool:
    if sys.platform != "linux":
        return False
    import _socket  # The socket module takes several milliseconds more to import.

    probe = _socket.socket(_socket.AF_UNIX)
    try:
        probe.setblocking(False)
        probe.connect(address)
    except BlockingIOError:
        return True  # There, but busy.
    except OSError:
        return False
    finally:
        probe.close()
    return True
