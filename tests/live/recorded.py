"""The recorded games, and how an answer is compared with what was true inside the game."""

import json
from functools import cache
from pathlib import Path

import msgspec

from planner.catalog.catalog import load_catalog
from planner.live.builds import replay_line
from planner.live.follower import Follower
from planner.live.ttyrec import Recording

FOLDER = Path(__file__).parent / "recordings"
NAMES = sorted(path.stem for path in FOLDER.glob("*.json"))
ALLOWANCE = 10  # A range may be this many turns wider than what the output leaves open.


def path_of(name):
    return FOLDER / f"{name}.ttyrec.xz"


@cache
def notes_of(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


@cache
def frames_of(name):
    return [frame.data for frame in Recording([path_of(name)])]


def follower_for(name):
    notes = notes_of(name)
    return Follower(None if notes["names_game"] else notes["game"])


def followed(name, frames=None):
    follower = follower_for(name)
    follower.feed(b"".join(frames_of(name)[:frames]))
    return follower


def answer_of(follower, frames=0):
    return msgspec.json.decode(msgspec.json.encode(replay_line(follower.view(), frames)))


def _is_piece(game, truth, piece):
    if truth.get("enchantment", piece.get("enchantment", 0)) != piece.get("enchantment", 0):
        return False
    if "item" in truth:
        return piece.get("item") == truth["item"]
    look = truth["appearance"]
    return piece.get("appearance") == look or piece.get("item") in load_catalog(game).items_that_look(look)


def _spell_faults(check, answer):
    truth, memory = check["truth"]["spells"], answer["memory"]
    for spell in memory.keys() - truth.keys() - set(check.get("unsettled", ())):
        yield f"{spell} is listed, but not known"
    for spell, turns in truth.items():
        low, high = memory.get(spell, (-1, -1))
        if not low <= turns <= high or high - low > check["slack"][spell] + ALLOWANCE:
            yield f"{spell} has {turns}, with a slack of {check['slack'][spell]}; the range is {low} to {high}"


def faults(game, check, answer):
    found = answer["build"] | {key: answer.get(key) for key in ("ac", "attributes_shown")}
    for key, truth in check["truth"].items():
        given = found.get(key)
        if key == "spells":
            yield from _spell_faults(check, answer)
            continue
        if key == "worn":
            given = given or []
            agrees = len(given) == len(truth) and all(any(_is_piece(game, t, p) for p in given) for t in truth)
        else:
            agrees = truth.items() <= (given or {}).items() if key == "attributes_shown" else truth == given
        if not agrees:
            yield f"{key} is {truth}, not {given}"


def disagreements(name):
    notes, follower, fed = notes_of(name), follower_for(name), 0
    for check in notes["checks"]:
        for frame in frames_of(name)[fed : check["frames"]]:
            follower.feed(frame)
        fed = check["frames"]
        for fault in faults(notes["game"], check, answer_of(follower)):
            yield f"frame {fed} ({check['after']}): {fault}"
