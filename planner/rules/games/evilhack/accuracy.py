"""What the figures for EvilHack rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, FigureKind, Omission, borrowed


class Accuracy(AccuracyRules):
    version = "EvilHack 0.9.3 (commit c444f6a3)."
    evidence = AccuracyRules.evidence | {
        FigureKind.HP_REGENERATION: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "Object properties, gems set in items, and the Bag of the Hesperides' protection.",
            FigureKind.AC,
            FigureKind.MC,
            FigureKind.ATTRIBUTES,
        ),
        Omission("Barkskin, stoneskin, a tortle in its shell, and harm from a hated material.", FigureKind.AC),
        Omission("The race of a soldier, shopkeeper or player monster.", FigureKind.VOLLEY, FigureKind.SLEEP),
    )
