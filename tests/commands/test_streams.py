"""The commands, with a standard stream that is closed, full or no longer read."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from planner.cli import main
from planner.commands import streams
from tests.heroes import example_path

ROOT = Path(__file__).resolve().parents[2]
PLANNER = [sys.executable, "-m", "planner"]
QUESTION = b'{"ask": "spells", "build": {}}\n'
SCREENS = next(Path(__file__).parents[1].rglob("slashem-0.0.7-wizard-elf.txt"))
COMMANDS = [["query"], ["table", str(example_path("SLASH"))], ["import", str(SCREENS)], ["--version"], ["--help"]]
every_command = pytest.mark.parametrize("words", COMMANDS, ids=lambda words: words[0])


class Failing(io.RawIOBase):
    def __init__(self, number):
        self.number = number

    def writable(self):
        return True

    def write(self, _):
        raise OSError(self.number, os.strerror(self.number))


def failing(number):
    return io.TextIOWrapper(Failing(number), "utf-8", write_through=True)


def typed(data):
    return io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), "utf-8")


@pytest.fixture
def run(capsys):
    def run(words, **replaced):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in ({"stdin": typed(QUESTION)} | replaced).items():
                patch.setattr(sys, name, value)
            status = main(words)
        return status, *capsys.readouterr()

    return run


@every_command
@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "No space left"), (None, "standard output is closed")])
def test_output_that_cannot_be_written_is_an_error_in_one_line(run, words, number, cause):
    status, _, errors = run(words, stdout=number and failing(number))
    assert status == 1
    assert errors.startswith(f"spell-planner: Cannot write the output: {cause}")
    assert errors.count("\n") == 1


@every_command
def test_a_reader_that_has_gone_is_no_error(run, words):
    assert run(words, stdout=failing(errno.EPIPE)) == (0, "", "")


def test_windows_calls_a_closed_pipe_an_invalid_argument(run):
    run(["query"])  # So that nothing is imported under the wrong platform's name.
    assert run(["query"], stdout=failing(errno.EINVAL), platform="win32") == (0, "", "")


@pytest.mark.slow
def test_a_real_pipe_that_has_been_closed_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*PLANNER, *COMMANDS[1]], cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("example", ["Elven", "Drow", "Knight", "FIQHack"])
def test_text_is_plain_ascii_for_a_reader_with_another_code_page_and_data_is_not_changed(run, monkeypatch, example):
    text, data = (["table", str(example_path(example)), "--format", name] for name in ("text", "csv"))
    usual_text, usual_data = run(text)[1], run(data)[1]
    monkeypatch.setattr(streams, "reader_expects_utf_8", lambda: False)
    plain = run(text)[1]
    assert plain.isascii() and not usual_text.isascii()
    assert list(map(len, plain.splitlines())) == list(map(len, usual_text.splitlines()))
    assert run(data)[1] == usual_data


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "win32", reason="only Windows consoles have code pages")
@pytest.mark.parametrize(("code_page", "has_ticks"), [(437, False), (65001, True)])
def test_a_console_pipe_gets_ticks_only_in_utf_8(code_page, has_ticks):
    program = f"import ctypes; ctypes.windll.kernel32.SetConsoleOutputCP({code_page}); import planner.__main__"
    command = [sys.executable, "-c", program, *COMMANDS[1]]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    assert (done.returncode, "✓".encode() in done.stdout) == (0, has_ticks)


@pytest.mark.parametrize("words", [["query"], ["table", "-"], ["import", "-"]])
def test_closed_input_is_an_error(run, words):
    assert run(words, stdin=None) == (1, "", "spell-planner: Cannot read the input: standard input is closed.\n")


@pytest.mark.parametrize("number", [None, errno.ENOSPC, errno.EPIPE])
def test_notes_never_join_the_table(run, number):
    words, build = ["table", "-", "--format", "csv"], b'{"role": "Wizard"}'
    _, table, notes = run(words, stdin=typed(build))
    assert "Assumed" in notes
    assert run(words, stdin=typed(build), stderr=number and failing(number)) == (0, table, "")
    assert run(["table", "missing"], stderr=number and failing(number)) == (1, "", "")
