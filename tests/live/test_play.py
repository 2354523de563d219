"""`play` on real pseudo-terminals."""

import hashlib
import os
import random
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from planner.live.frames import packed
from planner.live.ttyrec import Recording

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind", allow_module_level=True)

import resource

from tests.live.terminals import PATIENCE, PLAY, ROOT, Terminal, wait_until

pytestmark = pytest.mark.slow
RAW_GAME = "import os, sys, tty; tty.setraw(0); os.write(1, b'ready')\n"


@pytest.fixture
def recording(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path / "game.ttyrec"


@pytest.fixture
def start():
    terminals = []

    def start(command, **options):
        terminals.append(Terminal(command, **options))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()


@pytest.fixture
def play(start, recording):
    def play(script, program="sh", **options):
        return start([*PLAY, "--no-window", "--record", recording, "--", program, "-c", script], **options)

    return play


def recorded(path):
    recording = Recording([path])
    output = b"".join(frame.data for frame in recording)
    assert not recording.problems
    return output


def test_every_byte_passes_both_ways_in_a_large_paste(play, recording):
    paste = bytes(range(256)) + random.Random(1).randbytes(1_000_000)
    echoing = f"left = {len(paste)}\nwhile left: left -= sys.stdout.buffer.write(os.read(0, 999))"
    terminal = play(RAW_GAME + echoing, sys.executable)
    terminal.expect(b"ready")
    terminal.type(paste)
    assert terminal.status() == 0
    digests = {hashlib.sha256(data).digest() for data in (terminal.shown, recorded(recording), b"ready" + paste)}
    assert len(digests) == 1
    assert terminal.modes() == terminal.first_modes
    assert recording.stat().st_mode & 0o777 == 0o600


def test_the_size_and_its_changes_reach_the_game(play):
    terminal = play("trap 'stty size; exit' WINCH; stty size; while :; do sleep 0.05; done", rows=43, columns=132)
    terminal.expect(b"43 132")
    terminal.resize(50, 160)
    terminal.expect(b"50 160")


def test_ctrl_c_is_for_the_game_to_answer(play):
    terminal = play("trap 'echo Really quit; read a; exit 3' INT; echo ready; while :; do sleep 0.05; done")
    terminal.expect(b"ready")
    terminal.type(b"\x03")
    terminal.expect(b"Really quit")
    terminal.type(b"y\r")
    assert terminal.status() == 3


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("suspending", ["", "kill -TSTP 0;"], ids=["by the terminal", "by the game itself"])
def test_ctrl_z_returns_to_the_shell_and_fg_to_the_game(start, recording, suspending):
    terminal = start(["bash", "--norc", "--noediting", "-i"], env={**os.environ, "PS1": "prompt>"})
    game = f"echo re''ady; {suspending} read key; stty size; exit 5"
    terminal.type(shlex.join([*PLAY, "--no-window", "--", "sh", "-c", game]).encode() + b"\r")
    terminal.expect(b"ready")
    terminal.type(b"" if suspending else b"\x1a")
    terminal.expect(b"Stopped")
    terminal.expect(b"prompt>")
    assert terminal.modes() == terminal.first_modes
    terminal.resize(30, 100)
    terminal.type(b"fg\r")
    wait_until(lambda: terminal.modes() != terminal.first_modes)
    terminal.type(b"k\r")
    terminal.expect(b"30 100")
    terminal.expect(b"prompt>")
    terminal.type(b"exit\r")
    assert terminal.status() == 5


@pytest.mark.parametrize(("ending", "status"), [("exit 42", 42), ("kill -KILL $$", 137), ("kill -PIPE $$", 141)])
def test_the_status_is_the_commands(play, ending, status):
    terminal = play(f"stty raw; printf goodbye; {ending}")
    assert terminal.status() == status
    assert terminal.shown == b"goodbye"
    assert terminal.modes() == terminal.first_modes


def test_a_process_that_the_game_leaves_behind_is_not_waited_for(play):
    assert play("trap '' HUP; yes & exit 6").status() == 6


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--", "no-such-game"], 127, b"command not found"),
        (["--", "./README.md"], 126, b"not a program"),
        ([], 2, b"give"),
    ],
)
def test_a_command_that_cannot_run_is_explained(start, recording, words, status, message):
    terminal = start([*PLAY, "--record", recording, *words])
    assert terminal.status() == status
    assert message in terminal.shown
    assert not recording.exists()


def test_the_commands_own_options_are_left_to_it(start, recording):
    terminal = start([*PLAY, "--no-window", "--", "echo", "a", "--record", "--", "-h", "$HOME"])
    assert (terminal.status(), terminal.shown) == (0, b"a --record -- -h $HOME\r\n")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGKILL", "a closed terminal"])
def test_however_play_is_ended_the_game_can_save(play, start, tmp_path, recording, ending):
    game = f"trap 'touch {tmp_path}/saved; exit 9' HUP; echo ready; while :; do sleep 0.05; done"
    if ending == "a closed terminal":
        terminal = play(game)
        terminal.expect(b"ready")
        terminal.hang_up()
        assert terminal.process.wait(PATIENCE) == 9
    else:
        # Under a shell, as the system hangs up a terminal whose first process ends.
        script = f"""sh -c 'echo $$ >{tmp_path}/id; exec "$@"' - "$@"; echo status $?; exec sleep 60"""
        terminal = start(["sh", "-c", script, "-", *PLAY, "--no-window", "--", "sh", "-c", game])
        terminal.expect(b"ready")
        os.kill(int((tmp_path / "id").read_text()), getattr(signal, ending))
        terminal.expect(b"status 137" if ending == "SIGKILL" else b"status 9")
        wait_until(lambda: terminal.modes() == terminal.first_modes)
    wait_until((tmp_path / "saved").exists)


def test_input_that_is_no_terminal_arrives_whole_and_unrecorded(recording):
    keys = bytes(range(256)) * 2000
    game = "import hashlib, sys; print(hashlib.sha256(sys.stdin.buffer.read()).hexdigest(), end='')"
    command = [*PLAY, "--no-window", "--record", recording, "--", sys.executable, "-c", game]
    result = subprocess.run(command, input=keys, capture_output=True, timeout=PATIENCE, cwd=ROOT, check=True)
    assert result.stdout == recorded(recording) == hashlib.sha256(keys).hexdigest().encode()


def test_no_key_is_recorded_even_when_the_terminal_echoes_it(play, recording):
    terminal = play("printf Name:; read a; stty -echo; printf Password:; read b; echo ${#a} ${#b}")
    terminal.expect(b"Name:")
    terminal.type(b"Gandalf\r")
    terminal.expect(b"Gandalf\r\nPassword:")
    terminal.type(b"mellon\r")
    assert terminal.status() == 0
    assert recorded(recording) == b"Name:\r\nPassword:7 6\r\n"


def test_the_game_goes_on_when_the_disk_fills(play, recording):
    def fill_at_10_kb():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    terminal = play("echo ready; read a; seq 20000; exit 4", before_start=fill_at_10_kb)
    terminal.expect(b"ready")
    terminal.type(b"\r")
    assert terminal.status() == 4
    assert b"\r\n20000\r\n" in terminal.shown
    assert b"stopped early" in terminal.shown
    assert terminal.shown.startswith(recorded(recording))


@pytest.mark.parametrize("obstacle", ["notes", "cut recording", "folder", "link", "pipe"])
def test_the_game_goes_on_and_nothing_is_lost_when_the_recording_cannot_be_opened(play, recording, obstacle):
    content = packed(b"an earlier day", 1)[:-1] if obstacle == "cut recording" else b"My notes on this game."
    precious = recording if obstacle in ("notes", "cut recording") else recording.with_name("notes")
    precious.write_bytes(content)
    makers = {"folder": os.mkdir, "pipe": os.mkfifo, "link": lambda path: path.symlink_to(precious)}
    makers.get(obstacle, str)(recording)
    terminal = play("echo played")
    assert terminal.status() == 0
    assert b"Could not record to" in terminal.shown
    assert b"played" in terminal.shown
    assert precious.read_bytes() == content


def test_a_recording_is_added_to_but_by_one_game_at_a_time(play, recording):
    recording.write_bytes(packed(b"Monday ", 1))
    first = play("printf Tuesday; read a")
    first.expect(b"Tuesday")
    second = play("printf intruder")
    assert second.status() == 0
    assert b"another game is being recorded there" in second.shown
    wait_until(lambda: recorded(recording) == b"Monday Tuesday")
    assert recording.stat().st_mode & 0o777 == 0o600


def test_it_loads_neither_qt_nor_the_rules(start, recording):
    terminal = start([sys.executable, "-X", "importtime", *PLAY[1:], "--no-window", "--", "true"])
    assert terminal.status() == 0
    assert b"planner.live.wrapper.unix" in terminal.shown
    assert [
        name for name in (b"PySide6", b"msgspec", b"numpy", b"pyte", b"planner.rules") if name in terminal.shown
    ] == []


@pytest.mark.skipif(sys.platform != "linux", reason="finds the window through /proc")
def test_the_window_stands_apart_and_the_game_outlives_it(start, recording):
    plan = next((ROOT / "resources" / "examples").iterdir())
    terminal = start([*PLAY, "--plan", plan, "--record", recording, "--", "sh", "-c", "echo ready; read a; echo on"])
    terminal.expect(b"ready")
    children = Path(f"/proc/{terminal.process.pid}/task/{terminal.process.pid}/children").read_text().split()
    (window,) = (int(child) for child in children if "--follow" in Path("/proc", child, "cmdline").read_text())
    try:
        process = Path("/proc", str(window))
        assert (process / "cmdline").read_text().split("\0")[-4:-1] == [str(plan), "--follow", str(recording)]
        assert os.getsid(window) == window
        assert {str((process / "fd" / stream).readlink()) for stream in "012"} == {os.devnull}
        wait_until(lambda: "QtWidgets" in (process / "maps").read_text())
    finally:
        os.kill(window, signal.SIGKILL)
    terminal.type(b"\r")
    assert (terminal.status(), terminal.shown) == (0, b"ready\r\n\r\non\r\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_the_game_runs_without_a_display(start, recording, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    terminal = start([*PLAY, "--", "echo", "played"])
    assert terminal.status() == 0
    assert b"The game runs without the planner's window." in terminal.shown
    (kept,) = recording.parent.glob("data/spell-planner/recordings/*.ttyrec")
    assert recorded(kept) == b"played\r\n"
