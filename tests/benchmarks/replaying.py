"""Following a recording, against pyte doing no more than drawing the same bytes."""

import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from tests.benchmarks.figures import report, section
from tests.live.recorded import NAMES, follower_for, frames_of, notes_of

LONG_GAME = "nethack-5.0-ageing"
# Prints the CPU time and the peak memory of `replay`. A child's own peak would include its parent's.
MEASURED = """
import sys, time
from planner.cli import main
sys.argv[1:] = ["replay", sys.argv[1]]
start = time.process_time()
main()
peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(time.process_time() - start, int(peak) / 1024)
"""


def _cpu_time(feed, frames):
    start = process_time()
    for frame in frames:
        feed(frame)
    return 1000 * (process_time() - start)


def _against_pyte(name):
    import pyte

    notes, frames = notes_of(name), frames_of(name)
    bare = pyte.ByteStream(pyte.Screen(notes["columns"], notes["rows"]))
    follower_for(name).feed(b"".join(frames[:60]))  # This loads the game's tables.
    return _cpu_time(follower_for(name).feed, frames), _cpu_time(bare.feed, frames)


def _replay_of(megabytes, folder):
    """The same game over and over, as one long recording."""
    from planner.live.frames import packed

    game = b"".join(packed(frame, 0) for frame in frames_of(LONG_GAME))
    path = Path(folder, "long.ttyrec")
    path.write_bytes(game * round(megabytes * 2**20 / len(game)))
    run = subprocess.run([sys.executable, "-c", MEASURED, path], capture_output=True, text=True, check=True)
    seconds, memory = map(float, run.stdout.splitlines()[-1].split())
    return 1000 * seconds / (path.stat().st_size / 2**20), memory


def run():
    section("Replay, against bare pyte, by CPU time")
    times = {name: _against_pyte(name) for name in NAMES}
    report(f"all {len(times)} recordings", *map(sum, zip(*times.values(), strict=True)), 3)
    worst = max(times, key=lambda name: times[name][0] / times[name][1])
    report(f"the worst, {worst}", *times[worst], 3)
    if sys.platform != "linux":
        print("60 MB of play is measured on Linux only.")
        return
    section("Replay of 60 MB, against 6 MB")
    with tempfile.TemporaryDirectory() as folder:
        short, long = _replay_of(6, folder), _replay_of(60, folder)
    report("time a megabyte", long[0], short[0], 1.3)
    report("peak memory", long[1], short[1], 1.2, "MB")
