"""The commands as whole programs, with Qt out of reach."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from planner.query.protocol import answer_line
from tests.heroes import example_path

ROOT = Path(__file__).parents[2]
BUILD = {
    "game": "nethack-3.6",
    "role": "Wizard",
    "level": 3,
    "attributes": {"int": 18},
    "spells": {"magic missile": 900},
}
WITHOUT_QT = "import sys; sys.modules['PySide6'] = None; from planner.cli import main; sys.exit(main())"


def ask(kind, build=BUILD, **keys):
    return json.loads(answer_line(json.dumps({"ask": kind, "build": build, **keys})))


def command(*words, given=b""):
    return subprocess.run(
        [sys.executable, "-c", WITHOUT_QT, *map(str, words)], input=given, capture_output=True, cwd=ROOT
    )


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_gets_an_error_and_the_run_goes_on(encoding):
    good = json.dumps({"ask": "spells", "build": BUILD})
    done = command("query", given=f"{good}\r\nnonsense\r\n\r\n[]\r\n{good}".encode(encoding))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer.get("fail", {}).get("magic missile") or list(answer) for answer in answers] == [
        39,
        ["error"],
        ["error"],
        39,
    ]
    assert done.returncode == 0


@pytest.mark.slow
def test_table_and_import_work_without_qt():
    table = command("table", example_path("SLASH"), "--format", "csv")
    assert "identify ✓,5,divination,86%,25,98.7,0,0" in table.stdout.decode()
    screens = next(ROOT.glob("tests/**/slashem-0.0.7-wizard-elf.txt"))
    build = json.loads(command("import", screens).stdout)["build"]
    assert ask("spells", build)["fail"]["fireball"] == 21
    assert "21%" in command("table", "-", given=screens.read_bytes()).stdout.decode()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("table", "missing.json"), "Cannot read missing.json"),
        (("import", "-", "--game", "evilhak"), 'Did you mean "evilhack"'),
    ],
)
def test_a_command_that_fails_says_why(words, message):
    done = command(*words)
    assert (done.returncode, done.stdout) == (1, b"")
    assert message in done.stderr.decode()
