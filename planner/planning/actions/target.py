"""Choosing the monster that spells and armour are weighed against."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.character.plan import ChosenMonster, Plan
from planner.planning.actions.base import Action
from planner.planning.validation import check_target


class SetTarget(Action, frozen=True):
    monster: str
    level: int | None = None  # None for its usual one.
    race: str | None = None

    def label(self, plan: Plan) -> str:
        return "choose a monster"

    @property
    def overwrites(self) -> Hashable:
        return "target"

    def change(self, plan: Plan) -> Plan:
        chosen = ChosenMonster(self.monster, self.level, self.race)
        return replace(plan, target=check_target(load_catalog(plan.character.game), chosen))
