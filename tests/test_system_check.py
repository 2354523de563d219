import os
import platform
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from planner import system_check
from planner.system_check import window_obstacle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the check is for Linux")

ROOT = Path(__file__).resolve().parent.parent
DISPLAY_VARIABLES = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE")


class Machine:
    """A Debian machine with every library and no display, until a test changes it."""

    def __init__(self, sockets):
        self.sockets = sockets
        self.lacks = set()
        self.release = {"ID": "debian"}
        self.servers = []

    def listen(self, name, *, abstract=False):
        server = socket.socket(socket.AF_UNIX)
        self.servers.append(server)
        server.bind(("\0" if abstract else "") + f"{self.sockets}/{name}")
        server.listen()
        return server


@pytest.fixture
def machine(monkeypatch):
    # Not tmp_path, which can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as sockets:
        machine = Machine(sockets)
        for name in DISPLAY_VARIABLES:
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("XDG_RUNTIME_DIR", sockets)
        monkeypatch.setattr(system_check, "_X_SOCKETS", sockets)
        monkeypatch.setattr(system_check, "_is_installed", lambda library: library not in machine.lacks)
        monkeypatch.setattr(platform, "freedesktop_os_release", lambda: machine.release)
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        yield machine
        for server in machine.servers:
            server.close()


@pytest.fixture
def desktop(machine, monkeypatch):
    machine.listen("X0")
    monkeypatch.setenv("DISPLAY", ":0")
    return machine


@pytest.mark.parametrize("display", [":0", ":0.1", "unix:0"])
def test_a_working_desktop_has_no_obstacle(desktop, monkeypatch, display):
    monkeypatch.setenv("DISPLAY", display)
    assert window_obstacle() is None


def test_no_display_is_named(machine):
    assert "DISPLAY is not set" in window_obstacle()


def test_a_socket_left_by_a_dead_server_is_no_display(desktop):
    desktop.servers[0].close()
    assert "nothing answers at DISPLAY=:0" in window_obstacle()


def test_a_server_with_only_an_abstract_socket_counts(machine, monkeypatch):
    machine.listen("X3", abstract=True)
    monkeypatch.setenv("DISPLAY", ":3")
    assert window_obstacle() is None


def test_a_forwarded_display_is_left_to_qt(machine, monkeypatch):
    monkeypatch.setenv("DISPLAY", "localhost:10.0")
    assert window_obstacle() is None


@pytest.mark.parametrize(
    ("release", "line"),
    [
        ({"ID": "debian"}, "sudo apt-get install -y libxcb-icccm4 libxcb-keysyms1"),
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu"}, "sudo apt-get install -y libxcb-icccm4 libxcb-keysyms1"),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S --needed --noconfirm xcb-util-wm xcb-util-keysyms"),
        ({"ID": "fedora"}, "sudo dnf install -y 'libxcb-icccm.so.4()(64bit)' 'libxcb-keysyms.so.1()(64bit)'"),
        ({"ID": "opensuse-leap", "ID_LIKE": "suse opensuse"}, "zypper --non-interactive install 'libxcb-icccm.so.4()"),
        ({"ID": "gentoo"}, "Install the packages that provide them"),
    ],
)
def test_missing_libraries_come_with_the_install_line(desktop, release, line):
    desktop.lacks, desktop.release = {"libxcb-icccm.so.4", "libxcb-keysyms.so.1"}, release
    obstacle = window_obstacle()
    assert "not installed: libxcb-icccm.so.4, libxcb-keysyms.so.1." in obstacle
    assert line in obstacle


def test_root_is_not_told_to_use_sudo(desktop, monkeypatch):
    desktop.lacks = {"libglib-2.0.so.0", "libgthread-2.0.so.0"}
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert "    apt-get install -y libglib2.0-0\n" in window_obstacle()


def test_no_display_and_missing_libraries_are_told_together(machine):
    machine.lacks = {"libxcb-cursor.so.0"}
    assert "DISPLAY is not set" in window_obstacle()
    assert "libxcb-cursor0" in window_obstacle()


@pytest.mark.parametrize("asked", ["offscreen", "offscreen:configfile=screens.json", "xcb;offscreen"])
def test_offscreen_needs_no_display_and_fewer_libraries(machine, monkeypatch, asked):
    monkeypatch.setenv("QT_QPA_PLATFORM", asked)
    machine.lacks = {"libxcb-cursor.so.0"}
    assert window_obstacle() is None
    machine.lacks.add("libEGL.so.1")
    assert "install -y libegl1\n" in window_obstacle()


def test_wayland_needs_its_own_libraries_and_not_those_of_x11(machine, monkeypatch):
    machine.listen("wayland-1")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-1")
    machine.lacks = {"libxcb-cursor.so.0"}
    assert window_obstacle() is None
    machine.lacks.add("libwayland-cursor.so.0")
    assert "install -y libwayland-cursor0\n" in window_obstacle()


def test_a_dead_wayland_falls_back_to_x11_unless_it_was_asked_for(desktop, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-1")
    assert window_obstacle() is None
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland-egl")
    assert "nothing answers at wayland-1" in window_obstacle()


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_are_not_checked(machine, monkeypatch, system):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        obstacle = window_obstacle()
    assert obstacle is None


def test_real_libraries_are_told_from_absent_ones():
    assert system_check._is_installed("libc.so.6")
    assert not system_check._is_installed("libspell-planner-absent.so.1")


@pytest.mark.parametrize(("blamed", "installed"), [("libxcb.so.1", True), ("libother.so.1", False)])
def test_a_bundled_library_is_not_blamed_for_a_listed_one_that_it_lacks(monkeypatch, blamed, installed):
    def load(_):
        raise OSError(f"{blamed}: cannot open shared object file: No such file or directory")

    monkeypatch.setattr("ctypes.CDLL", load)
    assert system_check._is_installed("libspell-planner-bundled.so.1") is installed


def test_the_command_explains_itself_with_only_the_standard_library():
    environment = {name: value for name, value in os.environ.items() if name not in DISPLAY_VARIABLES}
    done = subprocess.run(
        [sys.executable, "-S", "-m", "planner"], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("spell-planner: There is no display")
