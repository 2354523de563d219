"""Earlier plans for Undo and Redo, which keep up with what a followed game has shown since.

A snapshot holds a plan, and its place in a log of the game's actions. To go back to it, the actions logged since are
applied to it too. So Undo takes back what the player did, and nothing that the game showed. The log is a chain of
which only snapshots hold the older links, so it takes no room while there is nothing to undo.
"""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import Plan
from planner.planning.actions.base import Action, Scope, Several

# One mark for each loadout, which stays with it when it is renamed or its neighbours are deleted.
_Marks = tuple[object, ...]


class _LogLink:
    """The last link has no entry yet, and a link loses its entry when the next one supersedes it."""

    __slots__ = ("entry", "next")

    def __init__(self) -> None:
        self.entry: tuple[Action, _Marks] | None = None
        self.next: _LogLink | None = None


class Snapshot(Struct, frozen=True):
    plan: Plan
    marks: _Marks
    log: _LogLink  # The first link whose action the plan has not had.
    latest: _LogLink | None = None  # The link before that.

    @staticmethod
    def first(plan: Plan) -> "Snapshot":
        return Snapshot(plan, tuple(object() for _ in plan.loadouts), _LogLink())

    def edited(self, plan: Plan) -> "Snapshot":
        return replace(self, plan=plan, marks=self._marks_for(plan))

    def _marks_for(self, plan: Plan) -> _Marks:
        by_name = {loadout.name: mark for loadout, mark in zip(self.plan.loadouts, self.marks, strict=True)}
        names = [loadout.name for loadout in plan.loadouts]
        was_renamed = len(names) == len(by_name) and set(names) != set(by_name)
        return self.marks if was_renamed else tuple(by_name.get(name) or object() for name in names)

    def caught_up(self) -> "Snapshot":
        """With all that the game has shown since. What does not fit this plan is passed over."""
        now, link, latest = self, self.log, self.latest
        while link.next:
            if link.entry:
                with suppress(InputError):
                    now = now.edited(_rescoped(*link.entry, now.marks).apply(now.plan).plan)
            latest, link = link, link.next
        return replace(now, log=link, latest=latest)

    def logged(self, action: Action) -> "Snapshot":
        """Tell all earlier snapshots of an action of the game's. Only the present snapshot may do so."""
        latest = self.latest
        if latest and latest.entry and latest.entry[1] == self.marks and action.supersedes(latest.entry[0]):
            latest.entry = None
        self.log.entry = (action, self.marks)
        self.log.next = _LogLink()
        return replace(self, log=self.log.next, latest=self.log)


def _rescoped(action: Action, then: _Marks, now: _Marks) -> Action:
    """The same action on the same loadout, in a plan where that loadout may have another place."""
    if isinstance(action, Several):
        return replace(action, actions=tuple(_rescoped(part, then, now) for part in action.actions))
    place = action.scope.loadout if action.scope else None
    if place is None:
        return action
    if place >= len(then):  # A loadout that an earlier part of the same action added.
        return replace(action, scope=Scope(place - len(then) + len(now)))
    if then[place] not in now:
        raise InputError("That loadout is not in this plan.")
    return replace(action, scope=Scope(now.index(then[place])))
