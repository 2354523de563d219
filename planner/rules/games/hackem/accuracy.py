"""What the figures for Hack'EM rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission
from planner.rules.games.evilhack import accuracy as evilhack


class Accuracy(evilhack.Accuracy):
    version = "Hack'EM 1.3.0 (commit cebe2f36, February 2025)."
    left_out = (
        *evilhack.Accuracy.left_out,
        Omission(
            "Techniques other than blood magic, missile flurry and Reinforce memory; firearm jams; lit lightsabers.",
            FigureKind.CAST,
            FigureKind.VOLLEY,
            FigureKind.AC,
        ),
    )
