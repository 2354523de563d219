"""Sharing a plan with a followed game: which plan is the hero's, and which edits must go to a copy."""

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.items import slot_of
from planner.character.plan import Plan
from planner.game_text.solver.given import game_loadout
from planner.live.plans import FollowGame
from planner.live.view import HeroView
from planner.planning.actions.base import CHARACTER, Action, Scope, Several
from planner.planning.actions.gear import ChangeItem, SetSlot
from planner.planning.actions.loadouts import DeleteLoadout, DuplicateLoadout
from planner.planning.edits import ids_in_slot
from planner.rules.games import hero_of


def joining(plan: Plan, view: HeroView) -> tuple[Action, ...] | None:
    """The actions that make this the followed hero's plan, or None if it is of another hero or of a later day."""
    character, level = plan.character, view.sheet.numbers.get("level", 1)
    is_ahead = character.turn > view.turn if view.has_clock else False
    if is_ahead or (character.level > level and not (plan.shown and view.has_clock)):
        return None
    if plan.name and view.name and not view.name.casefold().startswith(plan.name[:8].casefold()):
        return None
    # Gear that was only ever typed is a what-if, which the game's own must not replace.
    copy = DuplicateLoadout("In the game", scope=Scope(game_loadout(plan) or 0))
    actions = (FollowGame(view),) if plan.shown else (copy, FollowGame(view))
    try:
        if not plan.shown:
            plan = Several("", actions[:1]).apply(plan).plan
        actions[-1].apply(plan)
    except InputError:
        return None
    return actions


def as_what_if(action: Action, plan: Plan) -> Action:
    """The player's action, moved to a new copy of the game's loadout if it would have changed that."""
    place = game_loadout(plan)
    if place is None:
        return action
    if isinstance(action, ChangeItem) and action.field == "enchantment" and action.id in plan.loadouts[place].ids:
        action = _tried_on(action, plan)
    scoped = action.scoped(plan, own_figures=True)
    if isinstance(scoped, DeleteLoadout) and scoped.scope == Scope(place):
        raise InputError("That loadout is the game's. Stop following to delete it.")
    if scoped.scope == CHARACTER and not isinstance(scoped, Several):
        return scoped
    before, after = plan.loadouts[place], scoped.apply(plan).plan
    changed = next((each for each in after.loadouts if each.name == before.name), before)
    if changed == before:
        return scoped
    copy = DuplicateLoadout(scope=Scope(place))
    return Several(action.label(plan), (copy, _moved(scoped, Scope(place), Scope(len(plan.loadouts)))))


def _tried_on(action: ChangeItem, plan: Plan) -> Action:
    """Another enchantment on the hero's own piece would change it in the game's loadout too."""
    item = plan.items_by_id()[action.id]
    slot = slot_of(hero_of(plan.character).catalog, item)
    for name in filter(None, (slot, "wielded", "alternate")):
        if action.id in (ids := ids_in_slot(plan, name)):
            return SetSlot(name, replace(item, enchantment=action.value), ids.index(action.id))
    return action


def _moved(action: Action, old: Scope, new: Scope) -> Action:
    if isinstance(action, Several):
        return replace(action, actions=tuple(_moved(part, old, new) for part in action.actions))
    return replace(action, scope=new) if action.scope == old else action
