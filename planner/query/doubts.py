"""The warning that an answer is not exact, since the hero has something that the planner leaves out."""

from collections.abc import Iterable

from planner.rules.accuracy import OF_CASTING, OF_DEFENCE, FigureKind, things_left_out
from planner.rules.omissions import LeftOutThing

_STRIKING = (FigureKind.RAY_HIT, FigureKind.SPELL_EFFECT)
# The figures that each kind of question gives or rests on. One that is not here is taken to rest on all.
FIGURES: dict[str, tuple[FigureKind, ...]] = {
    "spells": (FigureKind.ATTRIBUTES, FigureKind.AC, FigureKind.MC, FigureKind.FAIL),
    "cast": OF_CASTING,
    "forecast": (*OF_CASTING, FigureKind.MEMORY),
    "read": (FigureKind.READING,),
    "write": (FigureKind.WRITING,),
    "recharge": (),
    "technique": (FigureKind.CAST, FigureKind.MEMORY),
    "multishot": (FigureKind.VOLLEY,),
    "monster-multishot": (),
    "sleep": (FigureKind.SLEEP,),
    "strike": _STRIKING,
    "kill": (*_STRIKING, *OF_CASTING),
    "effect": (FigureKind.SPELL_EFFECT,),
    "monster-hp": (FigureKind.MONSTER_HP,),
    "light": (FigureKind.LIT_AREA,),
    "blow": (*OF_DEFENCE, FigureKind.REDUCTION),
    "ward": (FigureKind.MC, FigureKind.BLOWS),
    "reduction": (FigureKind.REDUCTION,),
    "protect": (FigureKind.AC, FigureKind.SPELL_EFFECT),
    "load": (FigureKind.LOAD,),
    "rest": (),  # It depends on what is regained, so the question warns by itself.
    "grow": (FigureKind.GROWTH,),
    "advance": (FigureKind.SKILL_SLOTS,),
    "path": (FigureKind.FAIL, FigureKind.SKILL_SLOTS),
    "best-outfit": (FigureKind.FAIL, FigureKind.AC, FigureKind.MC),
}


def doubt_warnings(doubts: Iterable[LeftOutThing], figures: tuple[FigureKind, ...]) -> list[str]:
    return [f"Not exact: the planner leaves out {thing}." for thing in things_left_out(doubts, figures)]
