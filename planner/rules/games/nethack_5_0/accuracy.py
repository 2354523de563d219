"""What the figures for NetHack 5.0 rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, FigureKind, Omission


class Accuracy(AccuracyRules):
    version = "NetHack 5.0.0, the release long known as 3.7 (commit a417ca49, May 2026)."
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "The pauper option, and the further Pw that chain lightning takes.", FigureKind.CAST, FigureKind.SKILL_SLOTS
        ),
    )
