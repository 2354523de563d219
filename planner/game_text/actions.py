"""The actions by which the game's screens change a plan. Pasting and following both use them."""

from msgspec.structs import replace

from planner.advice.jobs import finish
from planner.character.plan import Plan
from planner.game_text.importing import AnotherHero, import_screens, update_plan
from planner.game_text.screens.seen import Screens
from planner.game_text.solver.given import IDENTITY
from planner.game_text.solver.joining import outdated
from planner.game_text.solver.ticking import ticked
from planner.game_text.solver.updating import at_the_present
from planner.planning.actions.base import Action
from planner.planning.actions.character import SetIdentity
from planner.planning.actions.unidentified import SetCandidates


def new_plan(screens: Screens, game: str | None = None) -> Plan:
    """A plan for a hero of whom nothing else is known."""
    return finish(import_screens(screens, game)).plan


def reworked(plan: Plan, *, trusts_edits: bool = False) -> Plan:
    """With the guesses worked out again from what the game has shown and the player has typed."""
    if not plan.shown:
        return plan
    return replace(finish(update_plan(plan, Screens(), trusts_edits=trusts_edits)).plan, active=plan.active)


def with_guesses_renewed(action: Action, before: Plan, after: Plan) -> Plan:
    """Where the player's action has settled something that was a guess, all that rested on it is worked out again."""
    guessed = before.worked_out.guessed if before.worked_out else ()
    if isinstance(action, SetCandidates):
        return reworked(after)
    if not isinstance(action, SetIdentity) or action.field not in guessed:
        return after
    if action.field != "game":
        return reworked(after)
    try:
        return replace(finish(update_plan(before, Screens(), action.value)).plan, active=before.active)
    except AnotherHero:  # The screens cannot be of that game, so the player is only seeing how the hero would do there.
        return after


class AddScreens(Action, frozen=True):
    """Raises AnotherHero for screens that are not of the plan's hero. The active loadout stays the active one.

    `game` is for a caller that knows it. Without it, a game that was only guessed is guessed again, which is slow.
    """

    screens: Screens
    game: str | None = None

    def label(self, plan: Plan) -> str:
        return "import from the game"

    def change(self, plan: Plan) -> Plan:
        if quickly := ticked(plan, self.screens):
            return quickly
        updated = finish(update_plan(plan, self.screens, self.game, best_only=True)).plan
        is_still_ahead = (plan.looking_at or 0) > updated.character.level
        return replace(updated, active=plan.active, looking_at=plan.looking_at if is_still_ahead else None)


class Explain(Action, frozen=True):
    """An edit that is true of the game too, and so accounts for a figure that differed."""

    edit: Action

    def label(self, plan: Plan) -> str:
        return self.edit.label(plan)

    def change(self, plan: Plan) -> Plan:
        edited = self.edit.apply(at_the_present(plan)).plan
        return replace(reworked(edited, trusts_edits=True), active=plan.active)


class UseWhatWasShown(Action, frozen=True):
    """Takes back the player's own entries wherever the game has shown something else."""

    def label(self, plan: Plan) -> str:
        return "go back to what the game showed"

    def change(self, plan: Plan) -> Plan:
        if not (plan.shown and plan.worked_out):
            return plan
        present = at_the_present(plan)
        build, notes = present.dressed(present.loadout), plan.worked_out
        lists_gear = {f"worn.{name}" for name in plan.shown.classes}
        lists_gear |= {"wielded"} if "weapons" in plan.shown.classes else set()
        overruled = {*lists_gear, *plan.shown.numbers, *(f"attributes.{name}" for name in plan.shown.attributes)}
        overruled |= {"protection"} if "ac" in plan.shown.numbers else set()
        typed = [key for key in notes.typed if key in IDENTITY or not (key in overruled or key.startswith("skill"))]
        # With the notes made to agree with the plan, no edit counts as typed.
        present = replace(present, worked_out=replace(notes, hero=build, typed=tuple(typed)))
        return replace(reworked(present), active=plan.active)


class IgnoreDifferences(Action, frozen=True):
    """Stops holding the plan against the AC and Fail that the game last showed."""

    def label(self, plan: Plan) -> str:
        return "ignore the difference from the game"

    def change(self, plan: Plan) -> Plan:
        if not plan.shown:
            return plan
        numbers = {key: value for key, value in plan.shown.numbers.items() if key != "ac"}
        return replace(plan, shown=replace(outdated(plan.shown), numbers=numbers))
