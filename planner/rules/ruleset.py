"""One game's rules: a class for each topic."""

from dataclasses import dataclass, fields, replace
from typing import Any

from planner.rules.armour import ArmourRules
from planner.rules.attributes import AttributeRules
from planner.rules.books import BookRules
from planner.rules.casting import CastingRules
from planner.rules.effects import EffectRules
from planner.rules.failure import FailureRules
from planner.rules.gear import GearRules
from planner.rules.light import LightRules
from planner.rules.memory import MemoryRules
from planner.rules.monster_multishot import MonsterMultishotRules
from planner.rules.multishot import MultishotRules
from planner.rules.recovery import RecoveryRules
from planner.rules.skills import SkillRules
from planner.rules.sleep import SleepRules


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    gear: GearRules
    attributes: AttributeRules
    armour: ArmourRules
    failure: FailureRules
    casting: CastingRules
    memory: MemoryRules
    books: BookRules
    multishot: MultishotRules
    monster_multishot: MonsterMultishotRules
    sleep: SleepRules
    light: LightRules
    recovery: RecoveryRules
    skills: SkillRules
    effects: EffectRules
    relative: str  # The id of the game that a player would first compare it with.
    source: str  # The version that was recorded.
    left_out: tuple[str, ...]

    def but(self, *topics: type, **facts: Any) -> "Ruleset":
        """These rules, with each of `topics` in the place of the topic that it descends from."""
        places = {field.type: field.name for field in fields(self)}
        changed = {next(places[base] for base in topic.__mro__ if base in places): topic() for topic in topics}
        return replace(self, **changed, **facts)
