"""`play` on real Windows consoles, with the test in the player's seat."""

import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from planner.live.kept_files import is_finished
from planner.live.ttyrec import Recording
from planner.live.wrapper.recorder import Recorder

if sys.platform != "win32":
    pytest.skip("only Windows has consoles of this kind", allow_module_level=True)

from winpty import Backend, WinptyError

from planner.live.wrapper import windows

pytestmark = pytest.mark.slow
ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90  # Seconds. Only a failing test waits this long.
WHICH_TERMINAL, A_VT100 = "\x1b[c", "\x1b[?1;0c"


class Console:
    def __init__(self, *words):
        self.console = windows.start_on_a_console(sys.executable, ["-m", "planner", *map(str, words)], (80, 24))
        self.shown = ""

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"It never happened. The console shows {self.shown!r}."
            with suppress(WinptyError):
                self.shown += (output := self.console.read())
                if WHICH_TERMINAL in output:
                    self.console.write(A_VT100)
            time.sleep(0.02)

    def see(self, text):
        self.wait_for(lambda: text in self.shown)

    def status(self):
        self.wait_for(lambda: not self.console.isalive())
        return self.console.get_exitstatus()


@pytest.fixture
def recording(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    return tmp_path / "my game.ttyrec"


@pytest.fixture
def play(recording):
    return lambda script: Console("play", "--no-window", "--record", recording, "--", sys.executable, "-c", script)


def recorded(path):
    return b"".join(frame.data for frame in Recording([path])).decode()


def test_keys_reach_the_game_and_only_its_output_is_recorded(play, recording):
    game = play(
        "import msvcrt; print('Ready')\n"
        "print('Right' if ''.join(msvcrt.getwch() for _ in range(5)) == 'xyzzy' else 'Wrong'); exit(7)"
    )
    game.see("Ready")
    game.console.write("xyzzy")
    game.see("Right")
    assert game.status() == 7
    assert "Right" in recorded(recording) and "xyzzy" not in recorded(recording)


def test_the_game_has_the_players_size_and_follows_a_change(play):
    game = play(
        "import os, time\nprint('%dx%d' % os.get_terminal_size())\n"
        "while os.get_terminal_size().columns == 80: time.sleep(0.05)\nprint('Now%d' % os.get_terminal_size().columns)"
    )
    game.see("80x24")
    game.console.set_size(100, 30)
    game.see("Now100")
    assert game.status() == 0


def test_a_game_in_a_folder_with_spaces_gets_its_own_arguments_through_pipes(recording, tmp_path):
    (folder := tmp_path / "Program Files").mkdir()
    game = shutil.copy(shutil.which("cmd"), folder)
    command = [sys.executable, "-m", "planner", "play", "--no-window", "--record", recording, "--", game]
    done = subprocess.run([*command, "/c", "echo", "Welcome"], input=b"", capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Welcome" in done.stdout and "Welcome" in recorded(recording)


def test_the_newer_console_is_given_the_path_in_quotes(monkeypatch):
    """It joins the path and the arguments into one line. Wine has only the older console, so this one is a stand-in."""

    class Newer:
        def __init__(self, *_, backend):
            assert backend == Backend.ConPTY

        def spawn(self, program, cmdline):
            self.line = program + cmdline

    monkeypatch.setattr(windows, "PTY", Newer)
    console = windows.start_on_a_console(r"C:\Program Files\ssh.exe", ["a b"], (80, 24))
    assert console.line == r'"C:\Program Files\ssh.exe" "a b"'


def test_a_recording_in_use_can_be_read_but_not_recorded_to(recording):
    first = Recorder(recording)
    try:
        first.write(b"Hello")
        assert recorded(recording) == "Hello"
        with pytest.raises(OSError, match="another game"):
            Recorder(recording)
    finally:
        first.close()
    Recorder(recording).close()


def test_the_window_can_tell_when_play_has_let_go_of_its_recording():
    recorder = Recorder(None)
    recorder.write(b"Hello")
    assert not is_finished(recorder.path)
    recorder.close()
    assert is_finished(recorder.path)
