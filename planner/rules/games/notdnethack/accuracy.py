"""What the figures for notdNetHack rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission
from planner.rules.games.dnethack import accuracy as dnethack


class Accuracy(dnethack.Accuracy):
    version = "notdNetHack 2026.5.15 (commit b8ea7b1e)."
    left_out = (
        *dnethack.Accuracy.left_out,
        Omission(
            "Tattoos, racial traits, power armor that is switched on, and which weapons take a treant both hands.",
            FigureKind.ATTRIBUTES,
            FigureKind.AC,
            FigureKind.FAIL,
        ),
    )
