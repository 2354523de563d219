"""The commands, with a standard stream that is closed, full or no longer read."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest

from planner.cli import main
from tests.heroes import example_path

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
