"""Planned rereads and uses of Reinforce memory."""

from msgspec.structs import replace

from planner.catalog.errors import InputError
from planner.character.plan import MAX_STEPS, Plan, Step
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
