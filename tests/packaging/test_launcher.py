import re
import subprocess
import sys

import pytest

from launcher import system_packages
from launcher.commands import ROOT, task_for
from launcher.environment import requirements_of
from launcher.steps import SetupError
from launcher.system_packages import provide_system_packages
from planner import system_check
from planner.commands import COMMANDS

RUN = ROOT / "packaging" / "run.py"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


def test_an_old_python_is_told_so():
    pretend = "import runpy, sys; sys.version_info = (3, 9, 2); runpy.run_path(sys.argv[1], run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", pretend, RUN], capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or later, and this is 3.9" in done.stderr


def test_the_launcher_needs_only_the_standard_library():
    program = "import sys; sys.path.append('packaging'); import launcher.commands"
    assert subprocess.call([sys.executable, "-S", "-c", program], cwd=ROOT) == 0


def test_the_help_names_every_command_of_the_planner():
    help_text = subprocess.run([sys.executable, RUN, "--help"], capture_output=True, text=True).stdout
    assert {*COMMANDS, "--follow"} <= set(re.split(r"[\s|]", help_text))


def test_tests_run_in_the_checkout_with_no_display():
    task = task_for(["test", "-k", "fail"])
    assert task.python_arguments == ["-m", "pytest", "-k", "fail"]
    assert (task.folder, task.variables["QT_QPA_PLATFORM"]) == (ROOT, "offscreen")


def test_play_needs_system_packages_only_for_its_window():
    assert task_for(["play", "--", "slashem"]).qt_platforms
    assert not task_for(["play", "--no-window", "--", "slashem"]).qt_platforms


def test_a_file_is_opened_from_the_users_own_folder():
    task = task_for(["my wizard.spellplan"])
    assert (task.python_arguments[-1], task.folder) == ("my wizard.spellplan", None)
    assert task.qt_platforms


@pytest.mark.parametrize("words", [["query"], ["import", "-"], ["table", "a.spellplan"], ["--version"]])
def test_subcommands_need_no_system_packages(words):
    assert not task_for(words).qt_platforms


@pytest.mark.parametrize(
    ("command", "tool"), [("test", "pytest"), ("benchmark", "pytest"), ("lint", "mypy"), ("freeze", "pyinstaller")]
)
def test_each_command_installs_its_tool_and_a_player_gets_none(command, tool):
    assert any(line.startswith(tool) for line in requirements_of(ROOT, task_for([command]).extras))
    assert not any(line.startswith(tool) for line in requirements_of(ROOT, task_for([]).extras))


@pytest.fixture
def commands_run(monkeypatch):
    """On a Debian machine that lacks a font, one library of X11 and one that Qt always needs."""
    commands = []
    monkeypatch.setattr(system_check, "_is_installed", lambda name: name not in ("libEGL.so.1", "libxcb-cursor.so.0"))
    monkeypatch.setattr(system_check, "distribution_family", lambda: "debian")
    monkeypatch.setattr(system_packages, "_FONT_FOLDERS", ())
    monkeypatch.setattr(system_packages, "succeeds", lambda command, *_: commands.append(" ".join(command)) or True)
    return commands


@linux_only
def test_root_has_the_missing_packages_installed(commands_run, monkeypatch):
    monkeypatch.setattr(system_check, "is_root", lambda: True)
    provide_system_packages(["offscreen"])
    assert commands_run == ["apt-get update", "apt-get install -y libegl1 fonts-dejavu-core"]


@linux_only
def test_anyone_else_is_given_the_line(commands_run, monkeypatch):
    monkeypatch.setattr(system_check, "is_root", lambda: False)
    with pytest.raises(SetupError, match="sudo apt-get install -y libegl1 libxcb-cursor0 fonts-dejavu-core\n"):
        provide_system_packages(["xcb"])
    assert commands_run == []
