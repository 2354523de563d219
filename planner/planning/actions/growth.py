"""XL, attributes and skills: the figures that belong to the character unless a loadout has its own."""

from collections.abc import Hashable

from planner.character.plan import Loadout, Plan
from planner.character.scales import RANKS
from planner.planning import edits
from planner.planning.actions.base import CHARACTER, Action, LoadoutAction, Scope


class _GrowthAction(Action, frozen=True):
    def is_overridden(self, loadout: Loadout) -> bool:
        raise NotImplementedError

    def usual_scope(self, plan: Plan, *, own_figures: bool) -> Scope:
        is_own = own_figures or plan.is_later_stage(plan.loadout) or self.is_overridden(plan.loadout)
        return Scope(plan.active) if is_own else CHARACTER


class SetLevel(_GrowthAction, frozen=True):
    level: int

    def label(self, plan: Plan) -> str:
        return "change the level"

    @property
    def overwrites(self) -> Hashable:
        return "level"

    def is_overridden(self, loadout: Loadout) -> bool:
        return loadout.level is not None

    def change(self, plan: Plan) -> Plan:
        if self.scope == CHARACTER:
            return edits.with_character(plan, level=self.level)
        if plan.is_later_stage(plan.loadout):
            return edits.with_loadout(plan, from_level=self.level)
        return edits.with_loadout(plan, level=self.level)


class SetAttribute(_GrowthAction, frozen=True):
    attribute: str
    value: int | str  # As the game shows it, such as 16 or "18/50".

    def label(self, plan: Plan) -> str:
        return f"change {self.attribute.capitalize()}"

    @property
    def overwrites(self) -> Hashable:
        return self.attribute

    def is_overridden(self, loadout: Loadout) -> bool:
        return self.attribute in loadout.attributes

    def change(self, plan: Plan) -> Plan:
        if self.scope == CHARACTER:
            return edits.with_character(plan, attributes=plan.character.attributes | {self.attribute: self.value})
        return edits.with_loadout(plan, attributes=plan.loadout.attributes | {self.attribute: self.value})


class SetSkill(_GrowthAction, frozen=True):
    skill: str
    rank: str  # One of SKILL_LEVELS.

    def label(self, plan: Plan) -> str:
        return f"change the {self.skill} skill"

    def is_overridden(self, loadout: Loadout) -> bool:
        return self.skill in loadout.skills

    def change(self, plan: Plan) -> Plan:
        if self.scope == CHARACTER:
            skills = plan.character.skills | {self.skill: self.rank}
            return edits.with_character(plan, skills={name: rank for name, rank in skills.items() if RANKS[rank]})
        return edits.with_loadout(plan, skills=plan.loadout.skills | {self.skill: self.rank})


class SetSkillCap(Action, frozen=True):
    """Lifts a cap as a gift does, or with None puts the role's own back."""

    skill: str
    cap: str | None

    def label(self, plan: Plan) -> str:
        return f"change the cap of {self.skill}"

    def change(self, plan: Plan) -> Plan:
        lifted = {name: cap for name, cap in plan.character.skill_caps.items() if name != self.skill}
        if self.cap:
            lifted[self.skill] = self.cap
        return edits.held_to_caps(edits.with_character(plan, skill_caps=lifted))


class ResetOverride(LoadoutAction, frozen=True):
    """Lets a loadout follow the character again."""

    name: str  # "level", an attribute or a skill.

    def label(self, plan: Plan) -> str:
        return f"reset {self.name}"

    def change(self, plan: Plan) -> Plan:
        loadout = plan.loadout
        return edits.with_loadout(
            plan,
            level=None if self.name == "level" else loadout.level,
            attributes={key: value for key, value in loadout.attributes.items() if key != self.name},
            skills={key: value for key, value in loadout.skills.items() if key != self.name},
        )
