"""A real game, played through `play`, with the window following it and nothing pasted."""

import os
import re
import select
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.gui.followed import catch_up

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")]

OPTIONS = "time,!legacy,!news,!autopickup,pettype:none,role:Wizard,race:human,gender:female,align:neutral"
# What the game waits at, and the key that lets it go on. In explore mode a hero need not die.
WAITS = {rb"--More--|\(end\)|\(\d of \d\)": b" ", rb"Die\? \[|Still climb\? \[": b"n"}
SPELL_ROW = re.compile(r"[a-z] - ([a-z ]+?) +\d\*? +[a-z]+ +(\d+%)")


class RealGame:
    def __init__(self, program, folder):
        from tests.live.terminals import PLAY, Terminal

        self.recording = folder / "game.ttyrec"
        variables = os.environ | {"TERM": "xterm", "HOME": str(folder), "NETHACKOPTIONS": OPTIONS}
        variables["SLASHEMOPTIONS"] = OPTIONS
        game = [program, "-u", f"Test{os.getpid()}", "-X"]
        self.terminal = Terminal([*PLAY, "--no-window", "--record", self.recording, "--", *game], env=variables)
        self.terminal.expect(b"T:1")
        self.do("", since=self.terminal.shown.rfind(b"T:1"))

    def do(self, keys, since=None):
        """Returns all that the command showed. The game answers v only once it is ready for the next command."""
        terminal = self.terminal
        start = searched = len(terminal.shown) if since is None else since
        terminal.type(keys.encode() + b"v")
        while not re.search(rb"Unix \w+ Version", terminal.shown[searched:]):
            if key := next((key for wait, key in WAITS.items() if re.search(wait, terminal.shown[searched:])), None):
                searched = len(terminal.shown)
                terminal.type(key + b"v")
            else:
                assert select.select([terminal.master], [], [], 20)[0], terminal.shown[-600:]
                terminal._read()
        return re.sub(r"\x1b[\[(][0-9;?]*[A-Za-z]", " ", terminal.shown[start:].decode("latin-1"))

    def wish(self, wand, thing):
        return re.search(r"\b([a-zA-Z]) - an? ", self.do(f"z{wand}{thing}\r"))[1]

    def close(self):
        """It quits if it can, as a game that is only hung up on leaves a save file."""
        self.terminal.type(b"#quit\ry" + b"q\r" * 10)
        for _ in range(50):
            with suppress(subprocess.TimeoutExpired):
                self.terminal._read()
                self.terminal.process.wait(0.1)
                break
        self.terminal.close()


@pytest.fixture(params=["slashem", "nethack-console"])
def game(request, tmp_path):
    program = shutil.which(request.param, path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if program is None:
        pytest.skip(f"{request.param} is not installed.")
    real = RealGame(program, tmp_path)
    yield real
    real.close()


def fail_in(player):
    catch_up(player.window)
    return {name: row["Fail"] for name, row in player.rows("Known spells").items()}


def test_the_window_agrees_with_a_real_games_menu(player, game):
    player.window.ways_to_follow.follow_file(game.recording)
    pack = game.do("i")
    wand, own_book = (re.search(rf"(\w) - a (?:blessed )?{thing}", pack)[1] for thing in ("wand of wish", "spellbook"))
    game.do("#enhance\r")
    before = dict(SPELL_ROW.findall(game.do("+")))
    assert fail_in(player) == before

    assert "irection" in (cast := game.do("Za<")) or "fail to cast" in cast
    new_spell = next(name for name in ("light", "healing", "detect monsters") if name not in before)
    book = game.wish(wand, f"blessed spellbook of {new_spell}")
    studied = game.do(f"r{book}")
    game.do(f"r{own_book}")
    game.do("W" + game.wish(wand, "uncursed +0 dwarvish iron helm"))
    worked_out = fail_in(player)  # Before the game has shown any of these figures.

    after = dict(SPELL_ROW.findall(game.do("+")))
    assert worked_out == fail_in(player) == after
    assert any(piece.slot == "helm" for piece in player.document.hero.worn)
    assert (new_spell in after) == ("stop studying" not in studied)  # A monster may come by.
    assert player.read("Events").count("agree ✓") >= 1
    assert "Put on" in player.read("Events")
    assert player.read("Match with the game").startswith("✓ Matches the game")
