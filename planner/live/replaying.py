"""Opening finished recordings as a plan."""

from typing import NamedTuple

from planner.advice.jobs import Job
from planner.character.plan import Plan
from planner.live.follower import Follower
from planner.live.plans import plan_of_view
from planner.live.ttyrec import Recording
from planner.live.view import HeroView

_SLICE = 2_048  # About a millisecond's work.


class Replayed(NamedTuple):
    plan: Plan
    view: HeroView  # Of the last hero in the recordings.
    notes: tuple[str, ...]  # For the player: what was damaged, and what the recordings never showed.
    follower: Follower  # It can go on from their end.


def replayed(recording: Recording, game: str | None = None) -> Job[Replayed]:
    """`recording.progress` says how far it has got. To cancel, drop the job. Raises InputError if there is no hero."""
    follower = Follower(game)
    yield from recording.measure()
    for frame in recording:
        for start in range(0, len(frame.data) or 1, _SLICE):
            follower.feed(frame.data[start : start + _SLICE], after_gap=frame.after_gap and not start)
            yield
    view = follower.view()
    yield
    notes = [*recording.problems, *view.unseen]
    if view.number > 1:
        notes.append(f"The recording has {view.number} heroes, and this is the last.")
    return Replayed(plan_of_view(view), view, tuple(notes), follower)
