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
WAITS = {rb"--More--|\(end\)|\(\d of \d\)": b" ", rb"Continue\? \[": b"y", rb"Die\? \[|Still climb\? \[": b"n"}
SPELL_ROW = re.compile(r"[a-z] - ([a-z ]+?) +\d\*? +[a-z]+ +(\d+%)")


QUIET_SECONDS, GAMES_TO_TRY = 0.15, 8


class DerailedError(Exception):
    """Something in the game, such as a monster, kept the script from doing what it meant to."""


def found(pattern, text):
    if not (match := re.search(pattern, text)):
        raise DerailedError(f"{pattern} is not in {text[-600:]!r}")
    return match


class RealGame:
    def __init__(self, program, folder, hero):
        from tests.live.terminals import PLAY, Terminal

        self.recording = folder / "game.ttyrec"
        variables = os.environ | {"TERM": "xterm", "HOME": str(folder), "NETHACKOPTIONS": OPTIONS}
        variables["SLASHEMOPTIONS"] = OPTIONS
        game = [program, "-u", hero, "-X"]
        self.terminal = Terminal([*PLAY, "--no-window", "--record", self.recording, "--", *game], env=variables)

    def begin(self):
        self.terminal.expect(b"T:1")
        self.do("", since=self.terminal.shown.rfind(b"T:1"))

    def _type(self, keys):
        """Returns what the game wrote, once it has stopped writing."""
        terminal, start = self.terminal, len(self.terminal.shown)
        terminal.type(keys)
        patience = 5 if keys else QUIET_SECONDS
        while select.select([terminal.master], [], [], patience)[0]:
            before, patience = len(terminal.shown), QUIET_SECONDS
            terminal._read()
            if len(terminal.shown) == before:
                raise DerailedError("The game has ended.")
        return terminal.shown[start:]

    def do(self, keys, since=None):
        """Returns all that the command showed. The game answers v only once it is ready for the next command."""
        start = len(self.terminal.shown) if since is None else since
        self._type(keys.encode())
        latest = self.terminal.shown[start:]
        for _ in range(40):
            key = next((key for wait, key in WAITS.items() if re.search(wait, latest)), None)
            if not key and re.search(rb"Unix \w+ Version", latest):
                return re.sub(r"\x1b[\[(][0-9;?]*[A-Za-z]", " ", self.terminal.shown[start:].decode("latin-1"))
            if not (latest := self._type(key or b"v")):
                break  # It is at a question that the script does not know.
        raise DerailedError(f"The game is stuck at {self.terminal.shown[-600:]!r}")

    def wish(self, wand, thing):
        return found(r"\b([a-zA-Z]) - an? ", self.do(f"z{wand}{thing}\r"))[1]

    def spell_menu(self):
        menu = self.do("+")
        found(SPELL_ROW, menu)
        return dict(SPELL_ROW.findall(menu))

    def close(self):
        """It quits if it can, as a game that is only hung up on leaves a save file."""
        self.terminal.type(b"#quit\ry" + b"q\r" * 10)
        for _ in range(50):
            with suppress(subprocess.TimeoutExpired):
                self.terminal._read()
                self.terminal.process.wait(0.1)
                break
        self.terminal.close()


def fail_in(player):
    catch_up(player.window)
    return {name: row["Fail"] for name, row in player.rows("Known spells").items()}


def play_beside(player, game):
    player.window.ways_to_follow.follow_file(game.recording)
    pack = game.do("i")
    wand, own_book = (found(rf"(\w) - a (?:blessed )?{thing}", pack)[1] for thing in ("wand of wish", "spellbook"))
    game.do("#enhance\r")
    before = game.spell_menu()
    assert fail_in(player) == before

    found("irection|fail to cast", game.do("Za<"))
    new_spell = next(name for name in ("light", "healing", "detect monsters") if name not in before)
    book = game.wish(wand, f"blessed spellbook of {new_spell}")
    found("repertoire|You learn", game.do(f"r{book}"))
    game.do(f"r{own_book}")
    found("dressing maneuver|now wearing", game.do("W" + game.wish(wand, "uncursed +0 dwarvish iron helm")))
    worked_out = fail_in(player)  # Before the game has shown any of these figures.

    after = game.spell_menu()
    assert worked_out == fail_in(player) == after
    assert any(piece.slot == "helm" for piece in player.document.hero.worn)
    assert new_spell in after
    assert player.read("Events").count("agree ✓") >= 1
    assert "Put on" in player.read("Events")
    assert player.read("Match with the game").startswith("✓ Matches the game")


@pytest.mark.parametrize("name", ["slashem", "nethack-console"])
def test_the_window_agrees_with_a_real_games_menu(start, tmp_path, name):
    """The dungeon is random, so a derailed script gets a new game. A window that disagrees fails at once."""
    program = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if program is None:
        pytest.skip(f"{name} is not installed.")
    for attempt in range(1, GAMES_TO_TRY + 1):
        (folder := tmp_path / f"game-{attempt}").mkdir()
        game = RealGame(program, folder, f"Test{os.getpid()}x{attempt}")
        try:
            game.begin()
            play_beside(start(), game)
            return
        except DerailedError:
            if attempt == GAMES_TO_TRY:
                raise
        finally:
            game.close()
