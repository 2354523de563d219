"""What the figures for UnNetHack rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, FigureKind, Omission, borrowed


class Accuracy(AccuracyRules):
    version = "UnNetHack 6.0.15 (commit 24dce727), with its default options."
    evidence = AccuracyRules.evidence | {
        FigureKind.HP_REGENERATION: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "The Convict's ball and chain, and which name each kind of dragon has in your game.", FigureKind.SLEEP
        ),
    )
