"""The kinds of question that `query` answers. Each has a module, which is imported when it is first asked."""

from functools import cache
from importlib import import_module

from planner.query.questions.base import Question

# Each value of `ask`, and its class. The module is named after the key, with "_" for "-".
QUESTIONS = {
    "spells": "SpellsQuestion",
    "cast": "CastQuestion",
    "forecast": "ForecastQuestion",
    "read": "ReadQuestion",
    "recharge": "RechargeQuestion",
    "multishot": "MultishotQuestion",
    "monster-multishot": "MonsterMultishotQuestion",
    "sleep": "SleepQuestion",
    "strike": "StrikeQuestion",
    "kill": "KillQuestion",
    "effect": "EffectQuestion",
    "monster-hp": "MonsterHpQuestion",
    "light": "LightQuestion",
    "blow": "BlowQuestion",
    "ward": "WardQuestion",
    "reduction": "ReductionQuestion",
    "protect": "ProtectQuestion",
    "load": "LoadQuestion",
    "rest": "RestQuestion",
    "technique": "TechniqueQuestion",
    "write": "WriteQuestion",
    "grow": "GrowQuestion",
    "advance": "AdvanceQuestion",
    "path": "PathQuestion",
    "best-outfit": "BestOutfitQuestion",
}


@cache
def question_class(ask: str) -> type[Question]:
    module = import_module(f"{__name__}.{ask.replace('-', '_')}")
    found: type[Question] = getattr(module, QUESTIONS[ask])
    return found
