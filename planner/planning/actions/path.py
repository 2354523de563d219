"""Wanted spells, the order of skills, and stages."""

from collections.abc import Hashable
from enum import StrEnum
from typing import Any

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import InputError
from planner.character.plan import Plan, SkillStep
from planner.character.scales import RANKS, SKILL_LEVELS
from planner.planning import edits
from planner.planning.actions.base import Action, LoadoutAction
from planner.planning.future import Future
from planner.planning.path_checks import check_path, check_stage
from planner.planning.skill_slots import skills_to_advance
from planner.rules.growth import Maximum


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


class SetWantedSpells(Action, frozen=True):
    spells: tuple[str, ...]

    def label(self, plan: Plan) -> str:
        return "change the wanted spells"

    def change(self, plan: Plan) -> Plan:
        return _with_path(plan, wanted=self.spells)


class PathSetting(StrEnum):
    """The value is the path's key."""

    MAX_FAIL = "max_fail"
    MAX_EXTRA_COST = "max_extra_cost"
    KEPT_SLOTS = "kept_slots"
    EXTRA_SLOTS = "extra_slots"


class SetPathSetting(Action, frozen=True):
    setting: PathSetting
    value: int

    def label(self, plan: Plan) -> str:
        return "change a setting of the path"

    @property
    def overwrites(self) -> Hashable:
        return self.setting

    def change(self, plan: Plan) -> Plan:
        return _with_path(plan, **{self.setting.value: self.value})


class SetSkillOrder(Action, frozen=True):
    steps: tuple[SkillStep, ...]

    def label(self, plan: Plan) -> str:
        return "change the order of skills"

    def change(self, plan: Plan) -> Plan:
        return _with_path(plan, steps=self.steps)


def _with_order(plan: Plan, future: Future, skills: list[str]) -> Plan:
    """`skills` names a skill once for each step still to take. Steps that are done stay at the front."""
    steps = [step for step in plan.path.steps if RANKS[step.rank] <= future.now.trained(step.skill)]
    for place, skill in enumerate(skills):
        steps.append(SkillStep(skill, SKILL_LEVELS[future.now.trained(skill) + skills[: place + 1].count(skill)]))
    return _with_path(plan, steps=tuple(steps))


class AddSkillStep(Action, frozen=True):
    skill: str

    def label(self, plan: Plan) -> str:
        return f"plan a step in {self.skill}"

    def change(self, plan: Plan) -> Plan:
        future = Future(plan)
        if self.skill not in skills_to_advance(future.now, plan.path):
            raise InputError(f"You cannot advance {self.skill} any further.")
        return _with_order(plan, future, [*(step.skill for step in future.steps), self.skill])


class MoveSkillStep(Action, frozen=True):
    """A step takes along those in its own skill that it cannot pass."""

    skill: str
    rank: int
    by: int  # −1 for earlier, 1 for later.

    def label(self, plan: Plan) -> str:
        return f"move a step in {self.skill}"

    def change(self, plan: Plan) -> Plan:
        future = Future(plan)
        steps = [(step.skill, step.rank) for step in future.steps][:: self.by]
        if (self.skill, self.rank) not in steps:
            raise InputError("That step is no longer in the path.")
        skills, place = [skill for skill, _ in steps], steps.index((self.skill, self.rank))
        passed = next((index for index in range(place, len(skills)) if skills[index] != self.skill), place)
        skills.insert(place, skills.pop(passed))
        return _with_order(plan, future, skills[:: self.by])


class RemoveSkillStep(Action, frozen=True):
    """One that is still to take goes with the higher ones in its skill."""

    skill: str
    rank: int

    def label(self, plan: Plan) -> str:
        return f"remove a step in {self.skill}"

    def change(self, plan: Plan) -> Plan:
        future, gone = Future(plan), SkillStep(self.skill, SKILL_LEVELS[self.rank])
        if self.rank <= future.now.trained(self.skill):
            return _with_path(plan, steps=tuple(step for step in plan.path.steps if step != gone))
        kept = [step.skill for step in future.steps if step.skill != self.skill or step.rank < self.rank]
        return _with_order(plan, future, kept)


class AddStage(Action, frozen=True):
    """A copy of the loadout that the hero would have on at that level, which begins there."""

    level: int

    def label(self, plan: Plan) -> str:
        return "add a stage"

    def change(self, plan: Plan) -> Plan:
        if self.level <= plan.character.level:
            raise InputError(f"A stage begins at a later level, and you are already at XL {plan.character.level}.")
        before = Future(plan).loadout_at(self.level)
        stage = replace(
            before, name=f"From XL {self.level}", from_level=self.level, level=None, max_hp=None, max_pw=None
        )
        check_stage(stage, "stage")
        return replace(edits.add_loadout(plan, stage), looking_at=None)


class SetStageMaximum(LoadoutAction, frozen=True):
    maximum: Maximum
    value: int | None  # None for the likely figure.

    def label(self, plan: Plan) -> str:
        return "change a stage's maximum"

    @property
    def overwrites(self) -> Hashable:
        return self.maximum

    def change(self, plan: Plan) -> Plan:
        plan = edits.with_loadout(plan, **{f"max_{self.maximum}": self.value})
        check_stage(plan.loadout, "stage")
        return plan


class SetStageLevel(LoadoutAction, frozen=True):
    """Makes a loadout a stage that begins at a level, or with None a plain loadout again."""

    level: int | None

    def label(self, plan: Plan) -> str:
        return "change where a stage begins"

    @property
    def overwrites(self) -> Hashable:
        return "from_level"

    def change(self, plan: Plan) -> Plan:
        plan = edits.with_loadout(plan, from_level=self.level, level=None)
        check_stage(plan.loadout, "stage")
        return plan
