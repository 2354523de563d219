"""What the figures for NetHack 5.0 rest on, and what they leave out."""

from planner.rules.accuracy import AccuracyRules, FigureKind
from planner.rules.omissions import Omission, using


class Accuracy(AccuracyRules):
    version = "NetHack 5.0.0, the release long known as 3.7 (commit a417ca49, May 2026)."
    left_out = (
        *AccuracyRules.left_out,
        Omission(
            "The pauper option.", FigureKind.SKILL_SLOTS, FigureKind.READING, conditions={"pauper": "the pauper option"}
        ),
        Omission(
            "The further Pw that chain lightning takes, and its spread from one monster to the next.", FigureKind.CAST
        ),
        Omission(
            "What most artifacts do beyond the properties that they grant.",
            FigureKind.ATTRIBUTES,
            FigureKind.LOAD,
            found=using(
                lambda piece: piece.item.artifact and not piece.artifact.recorded, "what {} does beyond its properties"
            ),
        ),
        Omission("The erinys's growth once you have abused your alignment.", FigureKind.BLOWS, FigureKind.MONSTER_HP),
    )
