"""What an action is, and where it takes effect."""

from collections.abc import Hashable
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import Plan


class Scope(Struct, frozen=True):
    """One loadout, by its place in the plan, or with None the character that all loadouts share."""

    loadout: int | None


CHARACTER = Scope(None)


class Applied(NamedTuple):
    plan: Plan
    dropped: tuple[str, ...] = ()  # What the plan had and could not keep, in words.


class Action(Struct, frozen=True, kw_only=True):
    """One change to a plan. A subclass gives `label` and `change`, which refuses by raising InputError.

    An action made without a scope takes effect where the player is working: see `usual_scope`.
    """

    scope: Scope | None = None

    def label(self, plan: Plan) -> str:
        """The words after "Undo". `plan` is the one that the action is about to change."""
        raise NotImplementedError

    def change(self, plan: Plan) -> Plan:
        """Called with the scope settled, and its loadout made the active one."""
        raise NotImplementedError

    def outcome(self, plan: Plan) -> Applied:
        """Overridden in place of `change` by an action that may have to drop things."""
        return Applied(self.change(plan))

    @property
    def overwrites(self) -> Hashable | None:
        """For an action that sets one thing outright: which thing."""
        return None

    def supersedes(self, earlier: "Action") -> bool:
        """Whether this action leaves no trace of the one just before it."""
        same_place = (type(self), self.scope) == (type(earlier), earlier.scope)
        return same_place and self.overwrites is not None and self.overwrites == earlier.overwrites

    def continues(self, earlier: "Action") -> bool:
        """Whether the two are one step to undo, as are the key presses in one box."""
        return self.supersedes(earlier)

    def usual_scope(self, plan: Plan, *, own_figures: bool) -> Scope:
        """`own_figures` says that the player is giving the active loadout its own XL, attributes and skills."""
        return CHARACTER

    def scoped(self, plan: Plan, *, own_figures: bool = False) -> Self:
        return self if self.scope else replace(self, scope=self.usual_scope(plan, own_figures=own_figures))

    def apply(self, plan: Plan) -> Applied:
        action = self.scoped(plan)
        place = action.scope.loadout if action.scope else None
        if place is None or place == plan.active:
            return action.outcome(plan)
        if not 0 <= place < len(plan.loadouts):
            raise InputError("That loadout is no longer in the plan.")
        changed, dropped = action.outcome(replace(plan, active=place))
        was_removed = len(changed.loadouts) < len(plan.loadouts)
        active = plan.active - 1 if was_removed and place < plan.active else plan.active
        return Applied(replace(changed, active=active), dropped)


class LoadoutAction(Action, frozen=True):
    """An action that can only concern one loadout."""

    def usual_scope(self, plan: Plan, *, own_figures: bool) -> Scope:
        return Scope(plan.active)


class Several(Action, frozen=True):
    """Actions that are done and undone together. If one is refused, none is done. Each has its own scope."""

    name: str
    actions: tuple[Action, ...]

    def label(self, plan: Plan) -> str:
        return self.name

    def scoped(self, plan: Plan, *, own_figures: bool = False) -> Self:
        parts = []
        for action in self.actions:
            parts.append(action.scoped(plan, own_figures=own_figures))
            if len(parts) < len(self.actions):  # It may add the loadout that the next one is meant for.
                plan = parts[-1].apply(plan).plan
        return replace(self, scope=CHARACTER, actions=tuple(parts))

    def apply(self, plan: Plan) -> Applied:
        dropped: tuple[str, ...] = ()
        for action in self.actions:
            plan, more = action.apply(plan)
            dropped += more
        return Applied(plan, dropped)
