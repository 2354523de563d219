import gzip
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from planner.catalog.errors import InputError
from planner.live import kept_files
from planner.live.frames import HEADER, packed
from planner.live.sources.log import follow_log
from planner.live.sources.resuming import resume
from planner.live.sources.tmux import follow_pane, list_panes

if sys.platform != "win32":
    from tests.live.terminals import wait_until

PIECES = [b"\x1b[24;1HDlvl:1 T:%d\r\n" % turn for turn in range(300)]
OUTPUT = b"".join(PIECES)
PUTTY = b"=~=~=~=~=~=~=~=~=~=~=~= PuTTY log 2024.05.01 20:15:02 =~=~=~=~=~=~=~=~=~=~=~=\r\n"
SCRIPT = b'Script started on 2024-05-01 20:15:02+00:00 [COMMAND="nethack" TERM="xterm" COLUMNS="80" LINES="24"]\n'
LOGS = {
    "ttyrec": b"".join(packed(piece, 1_700_000_000) for piece in PIECES),
    "putty": PUTTY + OUTPUT,
    "putty with a bare return": PUTTY[:-1] + OUTPUT,
    "script": SCRIPT + OUTPUT,
    "bare": OUTPUT,
}
every_log = pytest.mark.parametrize("content", LOGS.values(), ids=LOGS)


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log").touch()
    return tmp_path / "log"


def add(path, data):
    with path.open("ab") as file:
        file.write(data)


def frames_waiting(source):
    frames = source.poll(500)
    while source.is_behind:
        frames += source.poll(500)
    return frames


def output_waiting(source):
    return b"".join(frame.data for frame in frames_waiting(source))


@every_log
def test_a_log_gives_the_same_output_however_it_grows_and_across_restarts(log, content):
    chance, source, output = random.Random(5), follow_log(log), b""
    while content:
        size = chance.choice([1, 7, 30, 30, 900])
        add(log, content[:size])
        content = content[size:]
        output += output_waiting(source)
        assert not source.take_notices()
        if chance.random() < 0.3:
            source = resume(source.position.as_text())
    assert output == OUTPUT


def test_headers_of_later_connections_are_left_out(log):
    add(log, (PUTTY + OUTPUT[:333]) * 40 + b'Script done on 2024-05-01 [COMMAND_EXIT_CODE="0"]\n')
    assert output_waiting(follow_log(log)) == OUTPUT[:333] * 40


def test_a_raw_log_that_begins_with_padding_is_not_taken_for_a_ttyrec(log):
    add(log, b"\x1b[H\x1b[J" + bytes(50) + OUTPUT)
    assert output_waiting(follow_log(log)).endswith(OUTPUT)


def test_an_idle_log_is_not_even_opened(log, monkeypatch):
    add(log, LOGS["ttyrec"][:-3])
    source = follow_log(log)
    frames_waiting(source)
    monkeypatch.setattr(Path, "open", None)
    assert source.poll() == []


@every_log
@pytest.mark.parametrize("new", [b"A short new game", b"A long new game" * 2000], ids=["shorter", "longer"])
@pytest.mark.parametrize("restart", [False, True])
def test_a_replaced_log_is_read_from_its_start(log, content, new, restart):
    add(log, content)
    source = follow_log(log)
    frames_waiting(source)
    log.write_bytes(new)
    source = resume(source.position.as_text()) if restart else source
    frames = frames_waiting(source)
    assert b"".join(frame.data for frame in frames) == new
    assert [at for at, frame in enumerate(frames) if frame.after_gap] == [0]
    assert source.take_notices() == ["log was cut short or replaced, so it is being read from its start."]


def test_a_missing_log_is_told_of_once_and_waited_for(log):
    add(log, OUTPUT)
    source = follow_log(log)
    frames_waiting(source)
    log.unlink()
    assert source.poll() == source.poll() == []
    assert len(source.take_notices()) == 1
    log.write_bytes(OUTPUT + b"more")
    assert output_waiting(source) == b"more"


def test_following_goes_on_past_damage(log):
    add(log, LOGS["ttyrec"] + HEADER.pack(1, 1, 2**31) + b"rubbish")
    source = follow_log(log)
    assert output_waiting(source) == OUTPUT
    assert "is damaged" in source.take_notices()[0]
    add(log, packed(b"later", 2))
    assert source.poll() == [(2, b"later", True)]


def test_what_cannot_be_followed_is_refused(log):
    log.write_bytes(gzip.compress(LOGS["ttyrec"]))
    for path, message in [(log, "finished recording"), (log.parent, "not a file"), (log / "no", "Could not read")]:
        with pytest.raises(InputError, match=message):
            follow_log(path)
    for saved in ["", "[]", '{"path": "bG9n", "offset": -1}', '{"path": "AA=="}']:
        with pytest.raises(InputError, match="saved place"):
            resume(saved)


@pytest.fixture
def tmux(tmp_path, monkeypatch):
    """A server of the test's own, whose one pane repeats each line in capitals."""
    if sys.platform == "win32" or not shutil.which("tmux"):
        pytest.skip("tmux is not installed")
    monkeypatch.setattr(kept_files, "recordings_folder", lambda: tmp_path / "Ann's 100%d #S games")
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.

        def tmux(*words):
            return subprocess.run(["tmux", "-S", tmux.socket, "-f", "/dev/null", *words], capture_output=True).stdout

        tmux.socket = f"{folder}/socket"
        game = r"stty -echo; printf '\033[3;5HDlvl:7\033[9;2H'; while read a; do echo $a | tr a-z A-Z; done"
        tmux("new-session", "-d", "-s", "my games", "sh", "-c", game)
        wait_until(lambda: b"Dlvl" in tmux("capture-pane", "-p"))
        yield tmux
        tmux("kill-server")


def read_until(source, text):
    pieces = []
    wait_until(lambda: pieces.append(output_waiting(source)) or text in b"".join(pieces))
    return b"".join(pieces)


@pytest.mark.slow
def test_a_pane_starts_with_its_screen_and_misses_nothing_during_a_restart(tmux):
    (pane,) = list_panes(tmux.socket)
    assert (pane.name, pane.has_players_pipe) == ("my games:0.0", False)
    source = follow_pane(pane)
    tmux("send-keys", "one", "Enter")
    output = read_until(source, b"ONE\r\n")
    assert b"\x1b[3;1H    Dlvl:7" in output
    assert output.endswith(b"\x1b[9;2HONE\r\n")
    assert source.position.file.stat().st_mode & 0o777 == 0o600
    tmux("send-keys", "two", "Enter")
    source = resume(source.position.as_text())
    assert read_until(source, b"TWO\r\n") == b"TWO\r\n"
    assert list_panes(tmux.socket) == [pane]
    assert follow_pane(pane).position.file == source.position.file
    source.stop()
    assert tmux("display-message", "-p", "#{pane_pipe}") == b"0\n"


@pytest.mark.slow
def test_the_players_own_pipe_is_never_touched(tmux, log):
    (pane,) = list_panes(tmux.socket)
    source = follow_pane(pane)
    tmux("pipe-pane", f"cat >> {log}")
    wait_until(lambda: source.poll() == [] and source.has_ended)
    assert "Nothing more is coming" in source.take_notices()[0]
    source.stop()
    assert list_panes(tmux.socket)[0].has_players_pipe
    with pytest.raises(InputError, match="already pipe"):
        follow_pane(pane)
    tmux("send-keys", "mine", "Enter")
    wait_until(lambda: b"MINE" in log.read_bytes())


@pytest.mark.slow
def test_a_panes_log_is_bounded(tmux, monkeypatch):
    monkeypatch.setattr(kept_files, "MAX_FILE_BYTES", 1024)
    (pane,) = list_panes(tmux.socket)
    source = follow_pane(pane)
    tmux("send-keys", "x" * 2000, "Enter")
    wait_until(lambda: source.poll() == [] and source.has_ended)
    assert source.position.file.stat().st_size == 1024
    again = follow_pane(pane)
    assert b"XXXX" in output_waiting(again)


@pytest.mark.slow
def test_a_closed_pane_ends_the_source(tmux):
    (pane,) = list_panes(tmux.socket)
    saved = follow_pane(pane).position.as_text()
    tmux("kill-server")
    source = resume(saved)
    assert b"Dlvl:7" in output_waiting(source)
    assert source.has_ended
    with pytest.raises(InputError, match="Is tmux running"):
        list_panes(tmux.socket)
