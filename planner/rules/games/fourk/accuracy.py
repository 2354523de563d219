"""What the figures for Fourk rest on, and what they leave out."""

from planner.rules.accuracy import OF_DEFENCE, OF_THE_BODY, FigureKind, borrowed
from planner.rules.games.nethack_3_4 import accuracy as nethack_3_4
from planner.rules.omissions import Omission, using


class Accuracy(nethack_3_4.Accuracy):
    version = "NetHack Fourk 4.3.0.5 (commit 479383a1), with its default options."
    evidence = nethack_3_4.Accuracy.evidence | {
        FigureKind.WAND_BREAKING: borrowed("NetHack 3.6.7"),
    }
    left_out = (
        *nethack_3_4.Accuracy.left_out,
        Omission("Challenge mode.", *OF_THE_BODY, conditions={"challenge mode": "challenge mode"}),
        Omission(
            "Suits with dragon scales merged into them.",
            *OF_DEFENCE,
            FigureKind.LOAD,
            found=using(lambda piece: piece.item.scales, "the dragon scales merged into {}"),
        ),
    )
