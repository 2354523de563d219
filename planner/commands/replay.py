"""`replay`: follow a finished recording, and print the hero as JSON."""

import argparse
from itertools import pairwise
from math import isfinite
from pathlib import Path

from planner.commands import streams


def _frame_counts(text: str) -> list[int]:
    counts = [word.strip() for word in text.split(",") if word.strip()]
    if not counts or not all(word.isascii() and word.isdigit() and len(word) < 13 for word in counts):
        raise argparse.ArgumentTypeError("it takes counts of frames with commas between, such as 10,250")
    return sorted(set(map(int, counts)))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a ttyrec: plain, gz, bz2 or xz; several, in order")
    parser.add_argument("--at", metavar="N,N,...", type=_frame_counts, help="print the hero after each count of frames")
    parser.add_argument("--game", metavar="ID", help="the game, where the recording does not name it")


def run(arguments: argparse.Namespace) -> int:
    import msgspec

    from planner.catalog.errors import InputError
    from planner.character.checks import catalog_for
    from planner.live.builds import replay_line
    from planner.live.follower import Follower
    from planner.live.ttyrec import Recording, start_time

    follower = Follower(arguments.game and catalog_for(arguments.game, "--game").game)
    recording = Recording(map(Path, arguments.files))
    wanted = list(reversed(arguments.at or ()))
    count = 0

    def print_hero() -> None:
        streams.write(msgspec.json.encode(replay_line(follower.view(), count)) + b"\n")

    starts = [(start, path.name) for path in recording.paths if isfinite(start := start_time(path))]
    for (first, name), (second, next_name) in pairwise(starts):
        if second < first:
            streams.note(f"{next_name} was recorded before {name}, but is read after it. Give the oldest file first.")
    for frame in recording:
        if wanted and wanted[-1] == count:
            print_hero()
            wanted.pop()
            if not wanted:
                return 0
        follower.feed(frame.data, after_gap=frame.after_gap)
        count += 1
    for problem in recording.problems:
        streams.note(problem)
    if not arguments.at and not follower.view().is_playing:
        raise InputError("The recording shows no game that the planner knows: it has no status lines.")
    if wanted[-1:] == [count] or not arguments.at:
        print_hero()
        del wanted[-1:]
    if wanted:
        raise InputError(f"--at {wanted[-1]}: the recording has only {count:,} frames.")
    return 0
