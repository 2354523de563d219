"""Real environments and a real pip, which installs small wheels made here."""

import os
import subprocess
import sys
import zipfile

import pytest

from launcher import system_packages
from launcher.commands import ROOT
from launcher.environment import Environment
from launcher.steps import SetupError
from planner import system_check


@pytest.fixture
def environment(tmp_path, monkeypatch):
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    for name, version in [("amulet", "1"), ("amulet", "2"), ("candle", "1")]:
        with zipfile.ZipFile(wheels / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            info = f"{name}-{version}.dist-info"
            wheel.writestr(f"{name}.py", f"print({version})")
            wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", f"{name}.py,,\n{info}/METADATA,,\n{info}/WHEEL,,\n{info}/RECORD,,\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheels.as_uri())
    (tmp_path / "my games").mkdir()
    return Environment(tmp_path / "my games" / ".venv")


def version_of(module, environment):
    return subprocess.run(
        [environment.python, "-Bc", f"import {module}"], capture_output=True, text=True
    ).stdout.strip()


@pytest.mark.slow
def test_installs_only_when_requirements_change_and_survives_a_failure(environment, capfd):
    environment.provide(["amulet<2"])
    shown = capfd.readouterr()
    assert "Installing amulet" in shown.err
    assert shown.out == "", "standard output belongs to the query protocol"

    environment.provide(["amulet<2"])
    assert capfd.readouterr().err == ""

    with pytest.raises(SetupError, match="Could not install"):
        environment.provide(["amulet<2", "bell"])
    environment.provide(["amulet>=2", "candle"])
    assert "Remaking" not in capfd.readouterr().err
    assert (version_of("amulet", environment), version_of("candle", environment)) == ("2", "1")

    environment.provide(["amulet<2"])
    assert version_of("amulet", environment) == "1"


@pytest.mark.slow
def test_a_second_start_waits_for_the_first_to_finish_installing(environment, monkeypatch):
    program = "from launcher.environment import *; Environment(Path(sys.argv[1])).provide(['candle'])"
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT), str(ROOT / "packaging")]))
    ensure_pip, second = Environment._ensure_pip, []

    def start_another_meanwhile(self):
        second.append(subprocess.Popen([sys.executable, "-c", program, self.folder], stderr=subprocess.PIPE, text=True))
        assert "Waiting for another run" in second[0].stderr.readline()
        return ensure_pip(self)

    monkeypatch.setattr(Environment, "_ensure_pip", start_another_meanwhile)
    environment.provide(["candle"])
    assert (second[0].communicate()[1], second[0].returncode) == ("", 0), "it found nothing left to do"
    assert version_of("candle", environment) == "1"


@pytest.mark.slow
def test_a_folder_with_no_python_in_it_is_remade(environment):
    environment.folder.mkdir()
    (environment.folder / "pyvenv.cfg").touch()
    environment.provide(["candle"])
    assert version_of("candle", environment) == "1"


@pytest.mark.slow
def test_an_interrupted_installation_is_not_trusted(environment, monkeypatch):
    def interrupt(_):
        (environment.folder / "half written").touch()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Environment, "_ensure_pip", interrupt)
        environment.provide(["candle"])
    environment.provide(["candle"])
    assert not (environment.folder / "half written").exists()
    assert version_of("candle", environment) == "1"


@pytest.mark.parametrize(
    ("prefix", "remedy"), [("/usr", r"sudo apt-get install -y python3\.\d+-venv"), ("/opt/python", "a complete Python")]
)
def test_a_python_without_ensurepip_is_told_the_remedy(environment, monkeypatch, prefix, remedy):
    monkeypatch.setattr(system_packages, "find_spec", lambda name: None if name == "ensurepip" else name)
    monkeypatch.setattr("sys.base_prefix", prefix)
    monkeypatch.setattr(system_check, "distribution_family", lambda: "debian")
    monkeypatch.setattr(system_check, "is_root", lambda: False)
    with pytest.raises(SetupError, match=f"(?s)lacks ensurepip.*{remedy}"):
        environment.provide(["candle"])
    assert not environment.folder.exists()
