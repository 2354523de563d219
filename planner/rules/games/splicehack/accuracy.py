"""What the figures for SpliceHack rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, FigureKind, Omission, borrowed


class Accuracy(AccuracyRules):
    version = "SpliceHack 1.2.0, the last beta (commit 8d70ade6, September 2022)."
    evidence = AccuracyRules.evidence | {
        FigureKind.HP_REGENERATION: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "Levels in a second role, the other role skills, a Cartomancer's cards, and monsters with a template.",
            FigureKind.FAIL,
            FigureKind.SKILL_SLOTS,
            FigureKind.SLEEP,
        ),
        Omission("Wild magic that happens to pick the spell that you meant.", FigureKind.SPELL_EFFECT),
    )
