"""What the figures for SLASH'EM rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4


class Accuracy(nethack_3_4.Accuracy):
    version = "SLASH'EM 0.0.7E7F3, the upstream release (commit f428e1cc)."
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission("Techniques other than Reinforce memory and missile flurry.", FigureKind.CAST),
        Omission(
            "Long study of a book, healthstones, and firing two launchers at once.",
            FigureKind.READING,
            FigureKind.HP_REGENERATION,
            FigureKind.VOLLEY,
        ),
    )
