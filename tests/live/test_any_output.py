"""However the output is cut up or damaged, the follower gives the same result, or at least a sound one."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.catalog.errors import InputError
from planner.live.follower import Follower
from planner.live.tracking.life import MOST_EVENTS
from tests.live.recorded import NAMES, answer_of, followed, follower_for, frames_of, notes_of

SHORT = ["slashem-0.0.7-traditional", "slashem-0.0.7-casting", "nethack-3.6-watched", "nethack-5.0-gear"]
HOSTILE = [
    b"\x1b[999;999H",
    b"\x1b[65535b",
    b"\x1b[2;1r",
    b"\x1b[9999L",
    b"\x1b[9999@",
    b"\x1b]0;no end",
    b"\x1bP",
    b"\x1bc",
    b"\x1b[?1049h",
    b"\x1b[?6h",
    b"\x1b[8;5;5t",
    "漢字😀é".encode() * 60,
    b"\xff\xfe\x9b",
    b"\x1b[HWhat do you want to read? [z-a or ?*]",
    b'\x1b[5;5H\x1b[HYou add "nonsense" to your repertoire.\x1b[5;5H',
    b"\x1b[5;5H\x1b[HYou finish your dressing maneuver.\x1b[5;5H",
    b"\x1b[5;5H\x1b[HHello Ann, welcome to dNetHack!\x1b[5;5H",
    b"\x1b[24;1HDlvl:1 HP:-5(999999999) Pw:0(0) AC:999 Xp:99 T:999999999\x1b[H",
]


def all_that_it_knows(follower):
    view = follower.view()
    return answer_of(follower), view.events, view.questions, view.sheet


def cut_anywhere(data, chance, longest):
    start = 0
    while start < len(data):
        end = start + chance.randint(1, longest)
        yield data[start:end]
        start = end


@pytest.mark.parametrize("name", [n if n in SHORT[:2] else pytest.param(n, marks=pytest.mark.slow) for n in NAMES])
def test_other_frames_give_the_same_result(name):
    follower, data = follower_for(name), b"".join(frames_of(name))
    for piece in cut_anywhere(data, random.Random(name), 20 if len(data) < 100_000 else 500):
        follower.feed(piece)
    assert all_that_it_knows(follower) == all_that_it_knows(followed(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in NAMES if not name.endswith("wizard")])
def test_looking_and_restarting_at_any_byte_change_nothing(name):
    follower, data = follower_for(name), b"".join(frames_of(name))
    for piece in cut_anywhere(data, random.Random(name), len(data) // 15):
        follower.feed(piece)
        follower.view()
        follower = Follower.restored(follower.saved())
    assert all_that_it_knows(follower) == all_that_it_knows(followed(name))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in NAMES if not name.endswith(("wizard", "two-lives"))])
def test_joining_in_the_middle_of_a_screen_keeps_the_truth_in_every_range(name):
    checks = notes_of(name)["checks"]
    start = len(checks) // 3
    follower, fed = Follower(notes_of(name)["game"]), checks[start]["frames"]
    for check in checks[start + 1 :]:
        follower.feed(b"".join(frames_of(name)[fed : check["frames"]]))
        fed, truth = check["frames"], check["truth"]["spells"]
        memory = follower.view().memory
        assert {
            name: turns for name, turns in memory.items() if not turns[0] <= truth.get(name, turns[0]) <= turns[1]
        } == {}


@pytest.mark.slow
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([*SHORT, "slashem-0.0.7-books", "fourk-screens", "nethack-5.0-two-lives"]), st.integers(0, 10**9)
)
def test_damaged_output_gives_ranges_that_make_sense(name, seed):
    chance, data = random.Random(seed), bytearray(b"".join(frames_of(name)))
    for _ in range(chance.choice([1, 10, 200])):
        start, source = chance.randrange(len(data)), chance.randrange(len(data))
        other = [b"", chance.randbytes(3), chance.choice(HOSTILE), data[source : source + 300]]
        data[start : start + chance.choice([0, 1, 40])] = chance.choice(other)
    follower = follower_for(name)
    for piece in cut_anywhere(bytes(data), chance, len(data) // 2):
        follower.feed(piece, after_gap=chance.random() < 0.2)
        assert all(0 <= low <= high for low, high in answer_of(follower)["memory"].values())
        assert len(follower.view().events) <= MOST_EVENTS


@pytest.mark.parametrize("data", [b"", b"x" * 100_000, b"line\r\n" * 2_000, b"".join(HOSTILE[:13])], ids=len)
def test_output_of_no_game_shows_no_hero_and_takes_little_room(data):
    follower = Follower()
    follower.feed(data)
    assert not follower.view().is_playing
    assert len(follower.saved()) < 60_000


@pytest.mark.parametrize("saved", [b"", b"nonsense", Follower().saved()[:-9]], ids=len)
def test_a_damaged_saved_state_is_refused(saved):
    with pytest.raises(InputError, match="damaged"):
        Follower.restored(saved)
