import bz2
import gzip
import lzma
import random
import tracemalloc

import pytest

from planner.catalog.errors import InputError
from planner.live import ttyrec
from planner.live.frames import HEADER, MAX_FRAME_BYTES, packed
from planner.live.ttyrec import Recording, is_recording

OUTPUT = [f"\x1b[H T:{turn} {random.Random(turn).random()}".encode() for turn in range(400)]
WHOLE = b"".join(packed(data, 1_700_000_000.5 + at) for at, data in enumerate(OUTPUT))
every_packing = pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])


@pytest.fixture
def recording_of(tmp_path):
    def make(*contents):
        paths = [tmp_path / f"day{day}.txt" for day in range(1, len(contents) + 1)]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        return Recording(paths)

    return make


@every_packing
def test_files_are_read_in_order_whatever_their_names(recording_of, pack):
    recording = recording_of(pack(WHOLE), b"", packed(b"last", 5))
    frames, progress = zip(*((frame, recording.progress) for frame in recording), strict=True)
    assert [frame.data for frame in frames] == [*OUTPUT, b"last"]
    assert frames[1].time == 1_700_000_001.5
    assert not recording.problems
    assert not any(frame.after_gap for frame in frames)
    assert progress[0] < progress[-1] == 1
    assert is_recording(recording.paths[0])


@every_packing
def test_a_cut_file_gives_its_start_and_the_next_file_follows_a_gap(recording_of, pack):
    recording = recording_of(pack(WHOLE)[:-5], WHOLE)
    frames = list(recording)
    assert [frame.data for frame in frames[:390]] == OUTPUT[:390]
    assert [at for at, frame in enumerate(frames) if frame.after_gap] == [len(frames) - len(OUTPUT)]
    assert recording.problems[0].startswith("day1.txt is cut short.")


def test_a_frame_past_the_limit_ends_the_file(recording_of):
    huge = HEADER.pack(1, 1, MAX_FRAME_BYTES + 1)
    recording = recording_of(WHOLE + huge + WHOLE)
    assert [frame.data for frame in recording] == OUTPUT
    assert "the limit is 16 MB. Its first 400 frames were read." in recording.problems[0]
    with pytest.raises(InputError, match="the limit is 16 MB"):
        list(recording_of(huge))


@every_packing
def test_a_file_past_the_limit_is_refused_before_any_frame(recording_of, pack, monkeypatch):
    monkeypatch.setattr(ttyrec, "MAX_UNPACKED_BYTES", len(WHOLE))
    with pytest.raises(InputError, match=r"day2\.txt holds more than"):
        next(iter(recording_of(WHOLE, pack(WHOLE * 2))))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b'{"format": 1, "name": "Ann"}', "not a ttyrec"),
        (gzip.compress(b"Dlvl:1 $:0 HP:12(12)"), "not a ttyrec"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a ttyrec"),
        (bytes(100_000), "only empty frames"),
    ],
    ids=["empty", "plan", "packed text", "picture", "zeros"],
)
def test_a_foreign_file_is_refused(recording_of, content, message):
    with pytest.raises(InputError, match=message):
        list(recording_of(content))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_text_is_never_taken_for_a_recording(recording_of, encoding):
    assert not is_recording(recording_of("Currently known spells".encode(encoding)).paths[0])


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"Could not read .*gone"):
        list(Recording([tmp_path / "gone"]))
    with pytest.raises(InputError, match="is not a file"):
        list(Recording([tmp_path]))


@every_packing
def test_damage_anywhere_loses_nothing_in_silence(recording_of, pack):
    chance, good = random.Random(13), pack(WHOLE)
    for _ in range(25):
        at = chance.randrange(len(good))
        recording = recording_of(good[:at] + chance.randbytes(9) + good[at + 9 :])
        try:
            count = len(list(recording))
        except InputError:
            count = 0
        assert count == len(OUTPUT) or recording.problems


def test_memory_does_not_grow_with_length(recording_of):
    recording = recording_of(gzip.compress(packed(b"x" * 4000, 1) * 5000, 1))
    tracemalloc.start()
    size = sum(len(frame.data) for frame in recording)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert size == 20_000_000
    assert peak < 1_000_000
