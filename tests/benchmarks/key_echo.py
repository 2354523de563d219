"""From a key to the game's answer on the screen, through `play` and through `script`."""

import os
import shlex
import shutil
import sys
import tempfile
import time

from tests.benchmarks.figures import in_turns, report, section, timed

ROUNDS = 2000
GAME = "stty raw -echo; printf ready; exec cat"


def _echo(terminal):
    def press():
        os.write(terminal.master, b"k")
        os.read(terminal.master, 1)

    time.sleep(0.002)  # A player's key finds every process asleep.
    return 1000 * timed(press)


def run():
    section("A key's echo, against script")
    if sys.platform != "linux" or not shutil.which("script"):
        print("Not measured: this needs the script command of Linux.")
        return
    from tests.live.terminals import PLAY, Terminal

    with tempfile.TemporaryDirectory() as folder:
        ours = Terminal([*PLAY, "--no-window", "--record", f"{folder}/play", "--", "sh", "-c", GAME])
        theirs = Terminal(["script", "-qf", "-c", f"sh -c {shlex.quote(GAME)}", f"{folder}/script"])
        try:
            for terminal in (ours, theirs):
                terminal.expect(b"ready")
                os.set_blocking(terminal.master, True)
            report("a key through play", *in_turns(lambda: _echo(ours), lambda: _echo(theirs), ROUNDS), 1.5, "µs")
        finally:
            ours.close()
            theirs.close()
