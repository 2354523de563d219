"""What the figures for FIQHack rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4


class Accuracy(nethack_3_4.Accuracy):
    version = "FIQHack 4.3.1 (commit 2a810aa6), with its default options."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.HP_REGENERATION: borrowed("NetHack 3.6.7"),
        FigureKind.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission(
            "Maintained spells, easy mode, and object properties other than brilliance and power.",
            FigureKind.PW_REGENERATION,
            FigureKind.FAIL,
            FigureKind.ATTRIBUTES,
        ),
    )
