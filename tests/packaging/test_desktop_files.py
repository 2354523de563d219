import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from planner.formats import plan_file
from planner.planning.starting import starting_plan

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these files are for Linux desktops")

LINUX = Path(__file__).resolve().parents[2] / "packaging" / "linux"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def install(*arguments, folder=None):
    return subprocess.run(["sh", LINUX / "install.sh", *arguments], cwd=folder, capture_output=True, text=True)


def test_the_menu_entry_gets_the_whole_path_escaped(data, tmp_path):
    shutil.copy(shutil.which("true"), tmp_path / "my $5 planner")
    assert install("./my $5 planner", folder=tmp_path).returncode == 0
    entry = (data / "applications" / "spell-planner.desktop").read_text().splitlines()
    assert [line for line in entry if line.startswith("Exec")] == [rf'Exec="{tmp_path}/./my \\$5 planner" %f']


def test_removing_takes_away_all_that_was_installed(data):
    install("env")
    assert len([path for path in data.rglob("spell-planner.*") if path.is_file()]) == 4
    assert install("--remove").returncode == 0
    assert not list(data.rglob("*spell?planner*"))


def test_a_missing_program_is_refused(data):
    done = install("no-such-planner")
    assert (done.returncode, data.exists()) == (1, False)
    assert "no program no-such-planner" in done.stderr


def test_the_file_type_recognises_a_saved_plan():
    saved = plan_file.write_plan(starting_plan())
    opening = ElementTree.parse(LINUX / "spell-planner.mime.xml").find(".//{*}magic/{*}match")
    assert saved.startswith(opening.get("value").encode())
    assert any(0 < saved.find(key.get("value").encode()) <= int(key.get("offset").split(":")[1]) for key in opening)
