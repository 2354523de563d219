"""What the figures for SlashTHEM rest on, and what they leave out."""

from planner.rules.accuracy import FigureKind, Omission, borrowed
from planner.rules.games.slashem_0_0_7 import accuracy as slashem_0_0_7


class Accuracy(slashem_0_0_7.Accuracy):
    version = "SlashTHEM 0.9.7 (commit d828e641, January 2023), without its optional modes."
    evidence = slashem_0_0_7.Accuracy.evidence | {
        FigureKind.HP_REGENERATION: borrowed("SLASH'EM 0.0.7"),
    }
    left_out = (
        *slashem_0_0_7.Accuracy.left_out,
        Omission(
            "Songs, changes of form, the Burned Moth Relay, and what becoming Weak does to an incantifier.",
            FigureKind.CAST,
            FigureKind.AC,
            FigureKind.ATTRIBUTES,
        ),
    )
