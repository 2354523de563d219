"""What the figures for SporkHack rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4


class Accuracy(nethack_3_4.Accuracy):
    version = "SporkHack 0.7.0 (commit 4ed114fc)."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.HP_REGENERATION: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission("Partial resistances, and the shambling horror of your game.", FigureKind.SLEEP),
    )
