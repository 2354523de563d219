"""What the figures for dNetHack rest on, and what they leave out."""

from planner.rules.accuracy import MISSING, FigureKind, Omission, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4


class Accuracy(nethack_3_4.Accuracy):
    version = "dNetHack 3.25.0, as on dNAO (commit 2e97378b)."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.HP_REGENERATION: MISSING,
        FigureKind.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission(
            "Bound spirits, which change the casting stat, skills, AC and MC.",
            FigureKind.FAIL,
            FigureKind.AC,
            FigureKind.MC,
        ),
        Omission(
            "Insight, madnesses, glyphs, parasites, mutations, Words, upgrades, fighting forms and object properties.",
            FigureKind.ATTRIBUTES,
            FigureKind.AC,
            FigureKind.FAIL,
            FigureKind.CAST,
        ),
        Omission(
            "Maintained spells, songs, two-weapon combat, descendants, and most artifacts' own effects.",
            FigureKind.FAIL,
            FigureKind.AC,
            FigureKind.PW_REGENERATION,
        ),
        Omission(
            "Damage reduction (DR), HP regeneration, and the HP lost on becoming Weak at Str 3.",
            FigureKind.HP_REGENERATION,
            FigureKind.CAST,
        ),
    )
