import os

import pytest

from planner.live import kept_files
from planner.live.ttyrec import Recording
from planner.live.wrapper.recorder import Recorder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(kept_files, "recordings_folder", lambda: tmp_path)
    monkeypatch.setattr(kept_files, "MAX_FILE_BYTES", 1000)
    monkeypatch.setattr(kept_files, "MAX_FOLDER_BYTES", 4000)
    return tmp_path


def test_old_recordings_make_room_but_not_the_players_own_or_one_in_use(folder):
    (folder / "my ascension.ttyrec").write_bytes(bytes(9000))
    running = Recorder(None)
    running.write(b"still playing")
    os.utime(running.path, (0, 0))
    paths = []
    for day in range(1, 11):
        recorder = Recorder(None)
        recorder.write(bytes(900))
        recorder.close()
        os.utime(recorder.path, (day, day))
        paths.append(recorder.path)
    running.close()
    assert set(folder.iterdir()) == {folder / "my ascension.ttyrec", running.path, *paths[-4:]}


def test_one_long_game_stays_within_the_bound_and_goes_on_being_recorded(folder):
    recorder = Recorder(None)
    for turn in range(500):
        recorder.write(b"T:%d " % turn)
    recorder.close()
    assert [path.stat().st_size <= 1000 for path in folder.iterdir()] == [True, True]
    assert [frame.data for frame in Recording([recorder.path])][-1] == b"T:499 "
