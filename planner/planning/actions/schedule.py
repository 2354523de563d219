"""Planned rereads and uses of Reinforce memory."""

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import MAX_STEPS, Plan, Step, StepAction
from planner.planning import present
from planner.planning.actions.base import Action


def _with_steps(plan: Plan, *steps: Step) -> Plan:
    if len(steps) > MAX_STEPS:
        raise InputError(f"A schedule holds at most {MAX_STEPS:,} steps.")
    return replace(plan, schedule=steps)


def _all_but(plan: Plan, step: Step) -> list[Step]:
    if step not in plan.schedule:
        raise InputError("That step is no longer in the schedule.")
    steps = list(plan.schedule)
    steps.remove(step)
    return steps


class SetSchedule(Action, frozen=True):
    steps: tuple[Step, ...]

    def label(self, plan: Plan) -> str:
        return "make a schedule"

    def change(self, plan: Plan) -> Plan:
        return _with_steps(plan, *self.steps)


class AddStep(Action, frozen=True):
    step: Step

    def label(self, plan: Plan) -> str:
        return f"plan to {self.step.action} {self.step.spell}"

    def change(self, plan: Plan) -> Plan:
        return _with_steps(plan, *plan.schedule, self.step)


class MoveStep(Action, frozen=True):
    step: Step
    turn: int

    @property
    def moved(self) -> Step:
        return replace(self.step, turn=self.turn)

    def label(self, plan: Plan) -> str:
        return "move a step"

    def continues(self, earlier: Action) -> bool:
        return isinstance(earlier, MoveStep) and earlier.moved == self.step

    def change(self, plan: Plan) -> Plan:
        return _with_steps(plan, *_all_but(plan, self.step), self.moved)


class RemoveStep(Action, frozen=True):
    step: Step

    def label(self, plan: Plan) -> str:
        return "remove a step"

    def change(self, plan: Plan) -> Plan:
        return _with_steps(plan, *_all_but(plan, self.step))


class FinishStep(Action, frozen=True):
    """Takes a step off the schedule, and gives the spell the memory that it brings.

    A step that is not due yet counts as done now, if the game would allow that. Any other counts as done on its own
    turn, and the plan's turn moves on to there if it is behind.
    """

    step: Step

    def label(self, plan: Plan) -> str:
        return f"mark “{self.step.action} {self.step.spell}” as done"

    def change(self, plan: Plan) -> Plan:
        plan, name, now = _with_steps(plan, *_all_but(plan, self.step)), self.step.spell, plan.character.turn
        if name not in plan.spells:
            raise InputError(f"You do not know {name}.")
        turn = now if self.step.turn > now and self._works_now(plan) else self.step.turn
        if turn < plan.spells[name].as_of:
            return plan  # Its memory was entered after the step, and so includes it.
        then = _on_turn(plan, turn)
        done = present.just_reread(then, name) if self.step.action == StepAction.REREAD else _reinforced(then, name)
        return _on_turn(done, max(turn, now))

    def _works_now(self, plan: Plan) -> bool:
        hero = present.hero_in(plan)
        left, books = hero.build.spells[self.step.spell], hero.rules.books
        if self.step.action == StepAction.REREAD:
            return books.offers_reread or left <= books.refreshes_at
        technique = hero.rules.memory.reinforcing(hero)
        return technique is not None and left <= technique.works_at


def _on_turn(plan: Plan, turn: int) -> Plan:
    return replace(plan, character=replace(plan.character, turn=turn))


def _reinforced(plan: Plan, name: str) -> Plan:
    hero = present.hero_in(plan)
    technique = hero.rules.memory.reinforcing(hero)
    if technique is None:
        raise InputError("You do not have the Reinforce memory technique.")
    ends = present.memory_left(hero, hero.catalog.spells[name], plan.spells[name])
    low, high = (min(max(end, 1), technique.works_at) + technique.adds for end in ends)
    return present.remember(plan, name, low, high)
