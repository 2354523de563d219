"""What the figures for xNetHack rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind
from planner.rules.games.nethack_5_0 import accuracy as nethack_5_0
from planner.rules.omissions import Omission


class Accuracy(nethack_5_0.Accuracy):
    version = "xNetHack 9.1.0 (commit 3dd346ca, February 2026)."
    left_out = (
        *nethack_5_0.Accuracy.left_out,
        Omission(
            "The archfiends, who hamper you from when you first pick up the Amulet until each is killed or bribed.",
            FigureKind.FAIL,
            FigureKind.CAST,
            FigureKind.WRITING,
            FigureKind.PW_REGENERATION,
            FigureKind.HP_REGENERATION,
        ),
        Omission(
            "The plain form of fireball and cone of cold, which you can still choose from Skilled.",
            FigureKind.CAST,
            FigureKind.SPELL_EFFECT,
        ),
    )
