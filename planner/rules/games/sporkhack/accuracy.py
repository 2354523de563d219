"""What the figures for SporkHack rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.games.shared.accuracy import ALTERNATE_GIANTSLAYER
from planner.rules.omissions import Omission


class Accuracy(nethack_3_4.Accuracy):
    version = "SporkHack 0.7.0 (commit 4ed114fc)."
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        ALTERNATE_GIANTSLAYER,
        Omission("Monsters' partial resistances, and the shambling horror of your game.", FigureKind.SLEEP),
    )
