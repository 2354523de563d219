"""Who the character is and the state that they are in, which all loadouts share."""

from collections.abc import Hashable

from msgspec.structs import replace

from planner.catalog.catalog import load_catalog
from planner.catalog.errors import check_range
from planner.catalog.names import choose
from planner.character.build import BURDENS, MAX_HEALTHSTONES, RANGES
from planner.character.plan import MAX_HERO_NAME, Plan
from planner.planning import edits
from planner.planning.actions.base import Action, Applied

STAT_NAMES = {
    "hp": "HP",
    "max_hp": "Maximum HP",
    "pw": "Pw",
    "max_pw": "Maximum Pw",
    "turn": "Turn",
    "nutrition": "Nutrition",
    "protection": "Protection",
    "spell_protection": "Protection spell",
    "luck": "Luck",
    "alignment_record": "Alignment record",
}


class SetStat(Action, frozen=True):
    field: str  # A key of STAT_NAMES.
    value: int

    def label(self, plan: Plan) -> str:
        return f"change {STAT_NAMES[self.field]}"

    @property
    def overwrites(self) -> Hashable:
        return self.field

    def change(self, plan: Plan) -> Plan:
        check_range(STAT_NAMES[self.field], self.value, *RANGES[self.field])
        return edits.with_character(plan, **{self.field: self.value})


class SetName(Action, frozen=True):
    """The hero's name. An empty one leaves the hero without."""

    name: str

    def label(self, plan: Plan) -> str:
        return "change the name"

    @property
    def overwrites(self) -> Hashable:
        return "name"

    def change(self, plan: Plan) -> Plan:
        check_range("The name's length", len(self.name.strip()), 0, MAX_HERO_NAME)
        return replace(plan, name=self.name.strip())


class SetCondition(Action, frozen=True):
    condition: str
    holds: bool

    def label(self, plan: Plan) -> str:
        return f"change the condition “{self.condition}”"

    def change(self, plan: Plan) -> Plan:
        conditions = plan.character.conditions
        if self.holds == (self.condition in conditions):
            return plan
        others = tuple(other for other in conditions if other != self.condition)
        return edits.with_character(plan, conditions=(*others, self.condition) if self.holds else others)


class SetBurden(Action, frozen=True):
    burden: str

    def label(self, plan: Plan) -> str:
        return "change the burden"

    def change(self, plan: Plan) -> Plan:
        return edits.with_character(plan, burden=choose("Burden", "burden", self.burden, BURDENS))


class SetIntrinsics(Action, frozen=True):
    """The properties that were gained for good, beyond those of the role and race."""

    names: tuple[str, ...]

    def label(self, plan: Plan) -> str:
        return "change the intrinsics"

    def change(self, plan: Plan) -> Plan:
        known = load_catalog(plan.character.game).intrinsics
        names = {choose("Intrinsics", "property", name, known) for name in self.names}
        return edits.with_character(plan, intrinsics=tuple(sorted(names)))


class SetHealthstones(Action, frozen=True):
    buc: str
    count: int

    def label(self, plan: Plan) -> str:
        return "change the healthstones"

    @property
    def overwrites(self) -> Hashable:
        return "healthstones", self.buc

    def change(self, plan: Plan) -> Plan:
        check_range("Healthstones", self.count, 0, MAX_HEALTHSTONES)
        stones = replace(plan.character.healthstones, **{self.buc: self.count})
        return edits.with_character(plan, healthstones=stones)


class SetCarried(Action, frozen=True):
    artifacts: tuple[str, ...]

    def label(self, plan: Plan) -> str:
        return "change the artifacts carried"

    def change(self, plan: Plan) -> Plan:
        return edits.with_character(plan, carried=self.artifacts)


class SetIdentity(Action, frozen=True):
    """Takes the plan to another game, role or race, and keeps what fits."""

    field: str  # game, role, race, gender, alignment or species.
    value: str | None

    def label(self, plan: Plan) -> str:
        return f"change the {self.field}"

    def outcome(self, plan: Plan) -> Applied:
        from planner.planning.conversion import convert  # The first frame does not need it.

        converted, dropped = convert(plan, **{self.field: self.value})
        return Applied(converted, tuple(dropped))
