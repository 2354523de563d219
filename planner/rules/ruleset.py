"""One game's rules: a class for each topic, loaded when it is first used."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from planner.rules.accuracy import AccuracyRules
    from planner.rules.affects import AffectRules
    from planner.rules.armour import ArmourRules
    from planner.rules.attributes import AttributeRules
    from planner.rules.blows import BlowRules
    from planner.rules.books import BookRules
    from planner.rules.casting import CastingRules
    from planner.rules.damage import DamageRules
    from planner.rules.effects import EffectRules
    from planner.rules.failure import FailureRules
    from planner.rules.gear import GearRules
    from planner.rules.growth import GrowthRules
    from planner.rules.hits import HitRules
    from planner.rules.intrinsics import IntrinsicRules
    from planner.rules.light import LightRules
    from planner.rules.load import LoadRules
    from planner.rules.memory import MemoryRules
    from planner.rules.monster_hp import MonsterHpRules
    from planner.rules.monster_multishot import MonsterMultishotRules
    from planner.rules.multishot import MultishotRules
    from planner.rules.protection import ProtectionRules
    from planner.rules.rays import RayRules
    from planner.rules.recovery import RecoveryRules
    from planner.rules.reduction import ReductionRules
    from planner.rules.rounds import RoundRules
    from planner.rules.skills import SkillRules
    from planner.rules.sleep import SleepRules
    from planner.rules.specials import SpecialAttackRules
    from planner.rules.targets import TargetRules
    from planner.rules.techniques import TechniqueRules

T = TypeVar("T")


class Topic(Generic[T]):
    """A topic of the ruleset. `default` is the path, under planner.rules, of NetHack 3.6's class for it."""

    def __init__(self, default: str) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, rules: Ruleset, owner: type) -> T:
        changed = rules.changes.get(self.name)
        module, _, name = (f"games.{changed}" if changed else self.default).rpartition(".")
        topic: T = getattr(import_module(f"planner.rules.{module}"), name)()
        # As with cached_property, later uses find it on the instance and never come here.
        vars(rules)[self.name] = topic
        return topic


class Ruleset:
    accuracy: Topic[AccuracyRules] = Topic("accuracy.AccuracyRules")
    affects: Topic[AffectRules] = Topic("affects.AffectRules")
    armour: Topic[ArmourRules] = Topic("armour.ArmourRules")
    attributes: Topic[AttributeRules] = Topic("attributes.AttributeRules")
    blows: Topic[BlowRules] = Topic("blows.BlowRules")
    books: Topic[BookRules] = Topic("books.BookRules")
    casting: Topic[CastingRules] = Topic("casting.CastingRules")
    damage: Topic[DamageRules] = Topic("damage.DamageRules")
    effects: Topic[EffectRules] = Topic("effects.EffectRules")
    failure: Topic[FailureRules] = Topic("failure.FailureRules")
    gear: Topic[GearRules] = Topic("gear.GearRules")
    growth: Topic[GrowthRules] = Topic("growth.GrowthRules")
    hits: Topic[HitRules] = Topic("hits.HitRules")
    intrinsics: Topic[IntrinsicRules] = Topic("intrinsics.IntrinsicRules")
    light: Topic[LightRules] = Topic("light.LightRules")
    load: Topic[LoadRules] = Topic("load.LoadRules")
    memory: Topic[MemoryRules] = Topic("memory.MemoryRules")
    monster_hp: Topic[MonsterHpRules] = Topic("monster_hp.MonsterHpRules")
    monster_multishot: Topic[MonsterMultishotRules] = Topic("monster_multishot.MonsterMultishotRules")
    multishot: Topic[MultishotRules] = Topic("multishot.MultishotRules")
    protection: Topic[ProtectionRules] = Topic("protection.ProtectionRules")
    rays: Topic[RayRules] = Topic("rays.RayRules")
    recovery: Topic[RecoveryRules] = Topic("recovery.RecoveryRules")
    reduction: Topic[ReductionRules] = Topic("reduction.ReductionRules")
    rounds: Topic[RoundRules] = Topic("rounds.RoundRules")
    skills: Topic[SkillRules] = Topic("skills.SkillRules")
    sleep: Topic[SleepRules] = Topic("sleep.SleepRules")
    specials: Topic[SpecialAttackRules] = Topic("specials.SpecialAttackRules")
    targets: Topic[TargetRules] = Topic("targets.TargetRules")
    techniques: Topic[TechniqueRules] = Topic("techniques.TechniqueRules")

    def __init__(self, relative: str, changes: Mapping[str, str]) -> None:
        self.relative = relative  # The id of the game that a player would first compare this one with.
        self.changes = changes

    def but(self, *, relative: str, **topics: str) -> Ruleset:
        """These rules with some topics replaced. Each value is a class's path under planner.rules.games."""
        if unknown := topics.keys() - TOPICS.keys():
            raise TypeError(f"Ruleset has no topic called {', '.join(sorted(unknown))}.")
        return Ruleset(relative, {**self.changes, **topics})


TOPICS = {name: topic for name, topic in vars(Ruleset).items() if isinstance(topic, Topic)}
