"""What the figures for EvilHack rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, Figure, Omission, borrowed


class Accuracy(AccuracyRules):
    version = "EvilHack 0.9.3 (commit c444f6a3)."
    evidence = AccuracyRules.evidence | {
        Figure.SPELL_EFFECT: borrowed("NetHack 3.6.7"),
        Figure.HP_REGENERATION: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "Object properties, gems set in items, and the Bag of the Hesperides' protection.",
            Figure.AC,
            Figure.MC,
            Figure.ATTRIBUTES,
        ),
        Omission("Barkskin, stoneskin, a tortle in its shell, and harm from a hated material.", Figure.AC),
        Omission("The race of a soldier, shopkeeper or player monster.", Figure.VOLLEY, Figure.SLEEP),
    )
