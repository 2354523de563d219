"""The targets of spells in SpliceHack (zap.c, resist)."""

from planner.rules.games.shared.elementals import CHANGED_BY_RAYS, CHANGES_ELEMENT
from planner.rules.targets import LeftOut, TargetRules


class Targets(TargetRules):
    nemeses = TargetRules.nemeses | {"Caveman": "Chromatic Dragon"}
    left_out = (
        *TargetRules.left_out,
        *CHANGED_BY_RAYS,
        LeftOut(CHANGES_ELEMENT, ("fire elemental",), ("lightning",)),
        LeftOut("it is one role's nemesis and another's leader", ("Chromatic Dragon",), ("charm monster",)),
    )
