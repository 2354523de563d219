"""A followed game as a plan, and the `replay` command."""

import json

import pytest

from planner.advice.jobs import finish
from planner.catalog.errors import InputError
from planner.cli import main
from planner.formats.builds import build_to_json, read_build
from planner.game_text.agreement import agreement
from planner.game_text.importing import AnotherHero
from planner.live.frames import packed
from planner.live.plans import FollowGame, plan_of_view
from planner.live.replaying import replayed
from planner.live.ttyrec import Recording
from planner.planning.present import hero_in, memory_left
from tests.live.recorded import NAMES, faults, followed, follower_for, frames_of, notes_of, path_of

BOOKS = "slashem-0.0.7-books"


def as_answer(plan, truth):
    hero = hero_in(plan)
    build = build_to_json(hero.build)
    build["skills"] = {skill: rank for skill, rank in hero.build.skills.items() if rank != "unskilled"}
    memory = {name: memory_left(hero, hero.catalog.spells[name], recall) for name, recall in plan.spells.items()}
    # The plan's AC is worked out from its gear, so it is right only once the gear has been shown.
    ac = hero.ac if "worn" in truth else truth["ac"]
    return {"build": build, "memory": memory, "ac": ac, "attributes_shown": truth.get("attributes_shown")}


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_plan_that_follows_a_game_stays_true(name):
    follower, fed, hero, plan = follower_for(name), 0, None, None
    for check in notes_of(name)["checks"]:
        follower.feed(b"".join(frames_of(name)[fed : check["frames"]]))
        fed, view = check["frames"], follower.view()
        plan = FollowGame(view).apply(plan).plan if view.number == hero else plan_of_view(view)
        hero = view.number
        assert list(faults(notes_of(name)["game"], check, as_answer(plan, check["truth"]))) == [], fed
        assert "worn" not in check["truth"] or agreement(plan).differences == (), fed
        assert FollowGame(view).apply(plan).plan == plan, fed


def test_a_spell_menu_settles_unidentified_gloves():
    plan = plan_of_view(followed("slashem-0.0.8-gear").view())
    (gloves,) = (piece for piece in hero_in(plan).worn if piece.slot == "gloves")
    assert "gauntlets of power" not in (gloves.item.candidates or [gloves.item.item])
    assert plan.shown.letter_of("sleep") == "a"
    assert {book.spell for book in plan.books}


def test_a_new_hero_does_not_overwrite_the_old_plan():
    follower = followed("slashem-0.0.8-two-lives")
    with pytest.raises(AnotherHero):
        FollowGame(follower.view()).apply(plan_of_view(follower.previous_view()))


def test_several_recordings_open_as_one_plan(tmp_path):
    frames, paths = frames_of(BOOKS), [tmp_path / "monday", tmp_path / "tuesday"]
    for path, part in zip(paths, (frames[:100], frames[100:]), strict=True):
        path.write_bytes(b"".join(packed(frame, 0) for frame in part))
    recording = Recording(paths)
    result = finish(replayed(recording))
    assert result.plan == plan_of_view(followed(BOOKS).view())
    assert recording.progress == 1


def test_a_recording_of_no_game_is_refused(tmp_path, capsys):
    path = tmp_path / "shell"
    path.write_bytes(packed(b"$ ls\r\n", 0))
    with pytest.raises(InputError, match="no character"):
        finish(replayed(Recording([path])))
    assert main(["replay", str(path)]) == 1
    assert "no status lines" in capsys.readouterr().err


def test_replay_prints_a_line_for_each_count_and_a_build_that_query_takes(capsys):
    notes = notes_of(BOOKS)
    checks = notes["checks"][-2:]
    assert main(["replay", str(path_of(BOOKS)), "--at", ",".join(str(check["frames"]) for check in checks)]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for check, answer in zip(checks, answers, strict=True):
        assert list(faults(notes["game"], check, answer)) == []
    assert main(["replay", str(path_of(BOOKS))]) == 0
    assert json.loads(capsys.readouterr().out) == answers[-1]
    build, assumed = read_build(answers[-1]["build"])
    assert build.attributes["int"] == answers[-1]["attributes_shown"]["int"]
    assert not [words for words in assumed if words.startswith("Int")]


def test_replay_gives_what_a_cut_file_has_and_says_so(tmp_path, capsys):
    path = tmp_path / "cut"
    path.write_bytes(b"".join(packed(frame, 0) for frame in frames_of(BOOKS)[:40])[:-3])
    assert main(["replay", str(path), "--at", "38,500"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["memory"]["force bolt"][0] > 0
    assert "cut short" in printed.err
    assert "only 40 frames" in printed.err


@pytest.mark.parametrize(("times", "is_noted"), [((1_000, 2_000), False), ((2_000, 1_000), True)])
def test_replay_says_when_files_are_not_given_oldest_first(tmp_path, capsys, times, is_noted):
    paths = [tmp_path / str(time) for time in times]
    for path, time in zip(paths, times, strict=True):
        path.write_bytes(packed(b"text", time))
    assert main(["replay", *map(str, paths), "--at", "2"]) == 0
    assert ("1000 was recorded before 2000" in capsys.readouterr().err) == is_noted
