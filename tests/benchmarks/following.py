"""The window while it follows a game: how soon it shows an event, what it costs at rest, and catching up."""

from itertools import pairwise
from statistics import median
from time import perf_counter, process_time

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from planner.gui.document.game_feed import FeedState
from planner.live.frames import packed
from tests.benchmarks.figures import report, section
from tests.benchmarks.replaying import LONG_GAME
from tests.gui.followed import RecordedStage, catch_up
from tests.live.recorded import frames_of

ROUNDS = 15
SPELLS = ("force bolt", "light", "healing", "sleep", "magic missile", "identify")
CLOAK, HELM = "a - an uncursed +0 cloak of magic resistance (being worn)", "b - an uncursed +0 dwarvish iron helm"


def _run_loop(milliseconds, until=None):
    loop = QEventLoop()
    if until:
        until.connect(loop.quit)
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def _delay(window, happen):
    """From the game's write to the painted window, on the planner's own timers."""
    _run_loop(113)  # So that the write falls anywhere between two polls.
    happen()
    start = perf_counter()
    _run_loop(5_000, window.document.changed)
    QApplication.processEvents()
    return 1000 * (perf_counter() - start)


def _change_helm(game):
    is_on = game.figures["ac"] == 7
    game.inventory(CLOAK, HELM if is_on else f"{HELM} (being worn)")
    game.status(ac=9 if is_on else 7, turn=game.figures["turn"] + 1)


def _longest_stall(window):
    ticks, timer = [perf_counter()], QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    while window.ways_to_follow.following.is_busy:
        _run_loop(50)
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def run(bench, folder):
    window = bench.window
    window.document.history.setClean()
    game = RecordedStage(folder / "game.ttyrec", spells=SPELLS)
    game.inventory(CLOAK, HELM)
    window.ways_to_follow.follow_file(game.path)
    catch_up(window)

    section("Following a game, against the 100 ms allowed")
    events = {
        "a turn": lambda: game.wait(1),
        "a cast": lambda: game.cast("light"),
        "a helm": lambda: _change_helm(game),
    }
    for name, happen in events.items():
        game.figures["pw"] = 50 + 5 * ROUNDS
        report(f"{name}, from the write to the paint", median(_delay(window, happen) for _ in range(ROUNDS)), 100, 1)

    section("While the game is idle, against the time that passes")
    _run_loop(6_000)  # Until the hero has been kept.
    start = process_time()
    _run_loop(4_000)
    report("CPU time", 1000 * (process_time() - start), 4_000, 0.02)

    section("Catching up on 6 MB, against half a second")
    one_game, log = b"".join(packed(frame, 0) for frame in frames_of(LONG_GAME)), folder / "long.ttyrec"
    log.write_bytes(one_game * round(6 * 2**20 / len(one_game)))
    window.ways_to_follow.follow_file(log)
    report("longest stall, which is opening the plan", _longest_stall(window), 500, 1)
    assert window.document.feed.report.state in (FeedState.FOLLOWING, FeedState.GAME_OVER)
    window.ways_to_follow.following.stop()
