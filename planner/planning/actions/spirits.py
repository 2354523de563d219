"""Binding and unbinding spirits."""

from planner.catalog.catalog import load_catalog
from planner.character.checks import check_spirits
from planner.character.plan import Plan
from planner.planning.actions.base import Action, Applied


class SetSpirits(Action, frozen=True):
    """A rank that only a spirit allowed goes when that spirit does."""

    spirits: tuple[str, ...]

    def label(self, plan: Plan) -> str:
        return "change the spirits bound"

    def outcome(self, plan: Plan) -> Applied:
        from planner.planning.conversion import convert  # The first frame does not need it.

        converted, dropped = convert(plan, spirits=check_spirits(load_catalog(plan.character.game), self.spirits))
        return Applied(converted, tuple(dropped))
