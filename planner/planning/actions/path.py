"""Wanted spells, the order of skills, and stages."""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.character.plan import Plan, SkillStep
from planner.planning import edits
from planner.planning.actions.base import Action, LoadoutAction
from planner.planning.path_checks import check_path, check_stage


def _with_path(plan: Plan, **fields: Any) -> Plan:
    return replace(plan, path=check_path(load_catalog(plan.character.game), replace(plan.path, **fields)))


class SetWanted(Action, frozen=True):
    spell: str
    wanted: bool

    def label(self, plan: Plan) -> str:
        return f"{'want' if self.wanted else 'stop wanting'} {self.spell}"

    def change(self, plan: Plan) -> Plan:
        others = tuple(name for name in plan.path.wanted if name != self.spell)
        return _with_path(plan, wanted=(*plan.path.wanted, self.spell) if self.wanted else others)


class SetSkillOrder(Action, frozen=True):
    steps: tuple[SkillStep, ...]

    def label(self, plan: Plan) -> str:
        return "change the order of skills"

    def change(self, plan: Plan) -> Plan:
        return _with_path(plan, steps=self.steps)


class SetStageLevel(LoadoutAction, frozen=True):
    """Makes a loadout a stage that begins at a level, or with None a plain loadout again."""

    level: int | None

    def label(self, plan: Plan) -> str:
        return "change where a stage begins"

    @property
    def overwrites(self) -> Hashable:
        return "from_level"

    def change(self, plan: Plan) -> Plan:
        plan = edits.with_loadout(plan, from_level=self.level)
        check_stage(plan.loadout, "stage")
        return plan
